/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-line.h"

#include "pile-bits.h"
#include "pile-number.h"
#include "pile-remainders.h"
#include "pile-scan.h"

#define FIRST_PROOF_EXTENT 4096
#define LEAST_EXTENT 64
#define SMALL_EXTENT 1024

/* A probe scans this many piles, or fewer where they would take more than this work. */
#define PROBE_EXTENT (1 << 18)
#define PROBE_WORK 1e6
#define PROBE_KERNEL_WORK 1e8

/* In pile_machine_work(): what is spent on a table that nobody asked for, in search of a proof or
 * to say "seen up to". The kernel looks at hundreds of moves in the time of one. */
#define IDLE_WORK 3e8
#define IDLE_KERNEL_WORK 1e11

struct PileLine
{
  const PileGame *game;
  PileValues values;

  gsize prepared;
  PileMachine *machine;   /* if it recurs */
  _Atomic uint64_t reach; /* it shrinks if a table proves too slow */

  GMutex lock;
  PileScan *scan;
  PileTable *table;
  uint64_t tried; /* the largest extent at which a proof by remainders failed */
  PileCycle least;
  uint64_t *remainders;
};

/* Where the piles below an end are to be read. */
typedef struct
{
  PileTable *table; /* NULL for the scan */
  PileCycle cycle;
} Source;

static void
source_clear (Source *source)
{
  g_clear_pointer (&source->table, pile_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Source, source_clear)

PileLine *
pile_line_new (const PileGame *game, PileValues values)
{
  PileLine *line = g_new0 (PileLine, 1);

  line->game = game;
  line->values = values;
  g_mutex_init (&line->lock);
  return line;
}

void
pile_line_free (PileLine *line)
{
  g_clear_pointer (&line->scan, pile_scan_free);
  g_clear_pointer (&line->machine, pile_machine_unref);
  g_clear_pointer (&line->table, pile_table_unref);
  g_free (line->remainders);
  g_mutex_clear (&line->lock);
  g_free (line);
}

static void
prepare (PileLine *line)
{
  if (!g_once_init_enter (&line->prepared))
    return;

  line->reach = pile_machine_reach (line->game, line->values);
  if (pile_machine_can_recur (line->game, line->values))
    {
      PileScan *scan;

      line->machine = pile_machine_new (line->game, line->values, 0);
      scan = pile_scan_new (line->machine);
      g_mutex_lock (&line->lock);
      line->scan = scan;
      g_mutex_unlock (&line->lock);
    }

  g_once_init_leave (&line->prepared, 1);
}

uint64_t
pile_line_reach (PileLine *line)
{
  prepare (line);
  return line->reach;
}

static bool
is_within_work (const PileLine *line, uint64_t extent, double most, double most_by_kernel)
{
  bool kernel = pile_game_is_plain (line->game) && line->values == PILE_OUTCOMES;

  return pile_machine_work (line->game, line->values, extent) <= (kernel ? most_by_kernel : most);
}

static bool
is_idle_work (const PileLine *line, uint64_t extent)
{
  return is_within_work (line, extent, IDLE_WORK, IDLE_KERNEL_WORK);
}

/* Takes the largest table so far, and tells whether it holds the piles below `end`. */
static bool
take_table (PileLine *line, uint64_t end, Source *source)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&line->lock);

  source_clear (source);
  if (line->table == NULL)
    return false;

  *source = (Source){ pile_table_ref (line->table), line->least };
  return source->cycle.period != 0 || source->table->extent >= end;
}

/* Threads may do this side by side: a short question never waits for a long one. */
static PileStatus
grow_table (PileLine *line, uint64_t extent, bool prove, Watch *watch)
{
  g_auto (Source) source = { 0 };
  g_autofree uint64_t *remainders = NULL;
  PileCycle cycle = { 0 };

  if (!take_table (line, extent, &source))
    {
      g_autoptr (PileMachine) machine = pile_machine_new (line->game, line->values, extent);
      PileStatus status;

      source_clear (&source);
      status = pile_table_compute (machine, &source.table, watch);
      if (status == PILE_TOO_MANY_STATES)
        line->reach = MIN (line->reach, machine->affordable);
      PILE_TRY (status);
    }
  if (prove)
    cycle = pile_remainders_prove (source.table, line->values, &remainders, watch);

  g_mutex_lock (&line->lock);
  if (line->least.period == 0 &&
      (cycle.period != 0 || line->table == NULL || line->table->extent < extent))
    {
      PileTable *old = line->table;

      line->table = source.table;
      line->least = cycle;
      line->remainders = g_steal_pointer (&remainders);
      source.table = old;
    }
  if (prove && !watch_is_stopped (watch))
    line->tried = MAX (line->tried, extent);
  g_mutex_unlock (&line->lock);

  return watch_is_stopped (watch) ? PILE_STOPPED : PILE_OK;
}

/* Tries ever larger tables for a proof by remainders, while they are cheap beside one up to `end`.
 */
static PileStatus
seek_proof (PileLine *line, uint64_t end, Watch *watch)
{
  bool direct = end <= line->reach && is_idle_work (line, end);

  for (uint64_t extent = FIRST_PROOF_EXTENT; extent < MIN (end, line->reach); extent *= 4)
    {
      bool skip;

      if (extent > FIRST_PROOF_EXTENT && (direct || !is_idle_work (line, extent)))
        break;

      g_mutex_lock (&line->lock);
      skip = line->least.period != 0 || extent <= line->tried;
      g_mutex_unlock (&line->lock);
      if (!skip)
        PILE_TRY (grow_table (line, extent, true, watch));
    }

  return PILE_OK;
}

/* Past the reach and without a cycle, it gives a table up to the reach if `least_end` is within. */
static PileStatus
find_source (PileLine *line, uint64_t least_end, uint64_t end, Source *source, Watch *watch)
{
  PileStatus status;
  uint64_t extent;

  prepare (line);
  if (line->scan != NULL)
    return pile_scan_run (line->scan, end, &source->cycle, watch);
  if (take_table (line, end, source))
    return PILE_OK;
  if (pile_game_is_plain (line->game))
    PILE_TRY (seek_proof (line, end, watch));
  if (take_table (line, end, source))
    return PILE_OK;
  if (least_end > line->reach)
    return line->reach > PILE_REACH ? PILE_TOO_FAR : PILE_TOO_MANY_STATES;

  /* Leave room to scroll on, where that is cheap. */
  extent = MAX (end, LEAST_EXTENT);
  if (source->table != NULL && is_idle_work (line, MIN (2 * source->table->extent, line->reach)))
    extent = MAX (extent, 2 * source->table->extent);
  else if (source->table != NULL)
    extent = MAX (extent, source->table->extent + source->table->extent / 4);

  status = grow_table (line, MIN (extent, line->reach), false, watch);
  if (status == PILE_TOO_MANY_STATES)
    return find_source (line, least_end, end, source, watch);

  take_table (line, end, source);
  return status;
}

static PileStatus
view_scan (PileLine *line, uint64_t from, PileState state, bool every_state, PileView *view,
           Watch *watch)
{
  size_t row = 0;
  size_t n_rows = line->machine->n_rows;

  if (!every_state && line->values == PILE_OUTCOMES)
    {
      row = pile_layout_row (&line->machine->layout, state);
      n_rows = 1;
    }

  return pile_scan_copy (line->scan, from, view->length, row, n_rows, &view->table, watch);
}

PileStatus
pile_line_view (PileLine *line, mpz_srcptr from, uint64_t length, PileState state, bool every_state,
                PileView *view, Watch *watch)
{
  const PileGame *game = line->game;
  const uint64_t first = pile_number_clamp (from, PILE_HUGE);
  const PileMachine *machine;
  g_auto (Source) source = { 0 };
  PileState sized = state;

  /* A table has rows only for the last takes that fit in it. */
  if (every_state || state.last > PILE_REACH || (game->capped && !pile_game_uses (game, PILE_TURN)))
    sized.last = 0;
  PILE_TRY (find_source (line, pile_layout_needs (game, first, sized),
                         pile_layout_needs (game, first + length - 1, sized), &source, watch));

  machine = source.table != NULL ? source.table->machine : line->machine;
  if (!every_state && machine->layout.lasts != NULL &&
      pile_layout_row (&machine->layout, state) == PILE_NO_ROW)
    return PILE_NO_SUCH_STATE;

  *view = (PileView){ .length = length };
  if (source.table == NULL)
    return view_scan (line, pile_cycle_reduce (source.cycle, from), state, every_state, view,
                      watch);

  sized.last = 0;
  if (source.cycle.period == 0)
    view->length = MIN (length, source.table->extent + 1 - pile_layout_needs (game, first, sized));
  view->start = pile_cycle_reduce (source.cycle, from);
  view->cycle = source.cycle;
  view->table = g_steal_pointer (&source.table);
  return PILE_OK;
}

PilePeriod
pile_line_peek_period (PileLine *line)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&line->lock);

  if (line->scan != NULL)
    return (PilePeriod){ line->least, NULL, pile_scan_get_extent (line->scan) };

  return (PilePeriod){ line->least, line->remainders,
                       line->table != NULL ? line->table->extent : 0 };
}

static PileStatus
look_without_proof (PileLine *line, Watch *watch)
{
  g_auto (Source) source = { 0 };

  if (pile_game_is_plain (line->game))
    PILE_TRY (seek_proof (line, PILE_HUGE, watch));

  for (uint64_t end = LEAST_EXTENT; end / 4 < line->reach; end *= 4)
    {
      uint64_t extent = MIN (end, line->reach);
      bool small =
          extent <= SMALL_EXTENT && pile_layout_estimate (line->game, extent) <= 2 * SMALL_EXTENT;

      if (end > LEAST_EXTENT && !small && !is_idle_work (line, extent))
        break;
      if (!take_table (line, extent, &source))
        PILE_TRY (grow_table (line, extent, false, watch));
    }

  return PILE_OK;
}

PileStatus
pile_line_find_period (PileLine *line, Watch *watch)
{
  PileCycle cycle;

  prepare (line);
  if (pile_line_peek_period (line).cycle.period != 0)
    return PILE_OK;
  if (line->scan == NULL)
    return look_without_proof (line, watch);

  PILE_TRY (pile_scan_run (line->scan, UINT64_MAX, &cycle, watch));
  PILE_TRY (pile_scan_tighten (
      line->scan, line->values == PILE_OUTCOMES ? 1 : line->machine->n_rows, &cycle, watch));

  g_mutex_lock (&line->lock);
  line->least = cycle;
  g_mutex_unlock (&line->lock);
  return PILE_OK;
}

PileStatus
pile_line_seek_period (PileLine *line, uint64_t extent, Watch *watch)
{
  PileCycle cycle;

  if (pile_game_is_finite (line->game) && pile_game_reach (line->game) > extent)
    return PILE_OK;

  prepare (line);
  if (line->scan == NULL)
    return pile_game_is_plain (line->game) ? seek_proof (line, FIRST_PROOF_EXTENT + 1, watch)
                                           : PILE_OK;

  PILE_TRY (pile_scan_run (line->scan, extent, &cycle, watch));
  if (cycle.period == 0 || cycle.lead_in + cycle.period > 2 * extent)
    return PILE_OK;

  return pile_line_find_period (line, watch);
}

PileStatus
pile_line_probe_period (PileLine *line, Watch *watch)
{
  uint64_t extent = PROBE_EXTENT;

  while (extent > 0 && !is_within_work (line, extent, PROBE_WORK, PROBE_KERNEL_WORK))
    extent /= 2;

  return pile_line_seek_period (line, extent, watch);
}

static PileStatus
count_below (PileLine *line, const Source *source, uint64_t end, uint64_t *losses, Watch *watch)
{
  if (source->table == NULL)
    return pile_scan_count_losses (line->scan, end, losses, watch);

  *losses = pile_bits_count (source->table->words, end);
  return PILE_OK;
}

/* The losses in the lead-in, and in each period. */
static PileStatus
count_cycle (PileLine *line, const Source *source, uint64_t *before, uint64_t *each, Watch *watch)
{
  PILE_TRY (count_below (line, source, source->cycle.lead_in, before, watch));
  PILE_TRY (count_below (line, source, source->cycle.lead_in + source->cycle.period, each, watch));
  *each -= *before;
  return PILE_OK;
}

PileStatus
pile_line_count_losses (PileLine *line, mpz_srcptr end, mpz_ptr losses, Watch *watch)
{
  uint64_t near_end = pile_number_clamp (end, PILE_HUGE);
  g_auto (Source) source = { 0 };
  uint64_t before;
  uint64_t each;
  uint64_t rest;

  PILE_TRY (find_source (line, near_end, near_end, &source, watch));
  near_end = pile_cycle_reduce (source.cycle, end);
  PILE_TRY (count_below (line, &source, near_end, &rest, watch));

  mpz_sub_ui (losses, end, near_end);
  if (mpz_sgn (losses) != 0)
    {
      PILE_TRY (count_cycle (line, &source, &before, &each, watch));
      mpz_divexact_ui (losses, losses, source.cycle.period);
      mpz_mul_ui (losses, losses, each);
    }
  mpz_add_ui (losses, losses, rest);
  return PILE_OK;
}

/* More than `rank` losses lie below `end`. */
static PileStatus
bisect (PileLine *line, const Source *source, uint64_t rank, uint64_t end, uint64_t *pile,
        Watch *watch)
{
  for (*pile = 0; end - *pile > 1;)
    {
      uint64_t middle = *pile + (end - *pile) / 2;
      uint64_t losses;

      PILE_TRY (count_below (line, source, middle, &losses, watch));
      if (losses > rank)
        end = middle;
      else
        *pile = middle;
    }

  return PILE_OK;
}

static PileStatus
find_loss_in_cycle (PileLine *line, const Source *source, mpz_srcptr rank, mpz_ptr pile,
                    Watch *watch)
{
  uint64_t near_rank = pile_number_clamp (rank, PILE_HUGE);
  uint64_t near_pile;
  uint64_t before;
  uint64_t each;

  PILE_TRY (count_cycle (line, source, &before, &each, watch));
  mpz_set_si (pile, near_rank >= before && each == 0 ? -1 : 0);
  if (mpz_sgn (pile) < 0)
    return PILE_OK;

  if (near_rank >= before)
    {
      mpz_sub_ui (pile, rank, before);
      near_rank = before + mpz_fdiv_q_ui (pile, pile, each);
      mpz_mul_ui (pile, pile, source->cycle.period);
    }

  PILE_TRY (bisect (line, source, near_rank, source->cycle.lead_in + source->cycle.period,
                    &near_pile, watch));
  mpz_add_ui (pile, pile, near_pile);
  return PILE_OK;
}

PileStatus
pile_line_find_loss (PileLine *line, mpz_srcptr rank, mpz_ptr pile, Watch *watch)
{
  const uint64_t near_rank = pile_number_clamp (rank, PILE_HUGE);

  for (uint64_t least_end = near_rank + 1, end = MAX (least_end, LEAST_EXTENT);;
       least_end = end + 1, end *= 2)
    {
      g_auto (Source) source = { 0 };
      uint64_t found;

      PILE_TRY (find_source (line, least_end, end, &source, watch));
      if (source.cycle.period != 0)
        return find_loss_in_cycle (line, &source, rank, pile, watch);

      end = source.table != NULL ? source.table->extent : end;
      PILE_TRY (count_below (line, &source, end, &found, watch));
      if (found > near_rank)
        {
          PILE_TRY (bisect (line, &source, near_rank, end, &found, watch));
          mpz_set_ui (pile, found);
          return PILE_OK;
        }
    }
}
