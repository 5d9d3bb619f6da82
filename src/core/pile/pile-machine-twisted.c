/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile-bits.h"
#include "pile-machine.h"

/* Outcomes under any rules, with a row for each side, last take and turn. The formula is asked
 * only about the takes that would win. */

/* The takes that leave a loss from one pile, side and turn: the same whatever the last take. */
typedef struct
{
  uint32_t *takes;
  size_t count;
  uint64_t pile, turn;
} GoodTakes;

typedef struct
{
  PileMachine *machine;
  PileRows rows;
  GoodTakes good[2];
  int64_t *newest; /* for each row, no later bit is set */
  PileGauge gauge;
} Fill;

static int64_t
bit_of (const Fill *fill, uint64_t pile)
{
  return (int64_t) (pile - 64 * fill->rows.at);
}

static const GoodTakes *
list_good_takes (Fill *fill, uint64_t pile, PileState state)
{
  const PileMenu *menu = &fill->machine->menu;
  const PileLayout *layout = &fill->machine->layout;
  GoodTakes *good = &fill->good[state.side];
  size_t row = pile_layout_first_row (layout, pile_state_after (state, 0));
  size_t last = 0;

  if (good->pile == pile && good->turn == state.turn)
    return good;

  *good = (GoodTakes){ good->takes, 0, pile, state.turn };
  for (size_t i = 0; i < menu->n_moves[state.side] && menu->moves[state.side][i] <= pile; i++)
    {
      uint32_t take = menu->moves[state.side][i];

      while (layout->lasts[last] < take)
        last++;
      good->takes[good->count] = take;
      good->count += pile_bits_get (fill->rows.words + (row + last) * fill->rows.stride,
                                    bit_of (fill, pile - take));
    }

  return good;
}

static bool
has_good_take_by_list (void *data, uint64_t pile, PileState state)
{
  Fill *fill = data;
  const GoodTakes *good = list_good_takes (fill, pile, state);
  PileTakes takes;

  pile_takes_init (&takes, &fill->machine->menu, pile, state);
  takes.next = good->takes;
  takes.end = good->takes + good->count;
  for (; takes.next < takes.end; fill->gauge.tries++)
    if (pile_takes_try (&takes))
      return true;

  return false;
}

/* Every move leads to the same row, so the moves and that row's losses can leapfrog each other. */
static bool
has_good_take_by_row (void *data, uint64_t pile, PileState state)
{
  Fill *fill = data;
  size_t row = pile_layout_first_row (&fill->machine->layout, pile_state_after (state, 0));
  int64_t here = bit_of (fill, pile);
  PileTakes takes;

  pile_takes_init (&takes, &fill->machine->menu, pile, state);
  for (; pile_takes_remain (&takes); fill->gauge.tries++)
    {
      int64_t lowest = here - (int64_t) MIN (pile, takes.end[-1]);
      int64_t loss = pile_bits_previous (fill->rows.words + row * fill->rows.stride,
                                         MIN (here - *takes.next, fill->newest[row]), lowest);

      if (here - loss != *takes.next)
        pile_takes_seek (&takes, here - loss);
      else if (pile_takes_try (&takes))
        return true;
    }

  return false;
}

static PileStatus
fill_pile (Fill *fill, uint64_t pile, Watch *watch)
{
  PileMachine *machine = fill->machine;
  const PileLayout *layout = &machine->layout;
  const uint64_t last_turn = pile_layout_last_turn (layout, pile);
  PileGoodTakeFunc has_good_take =
      layout->n_lasts > 1 ? has_good_take_by_list : has_good_take_by_row;
  size_t row = 0;

  for (uint64_t turn = 1; turn <= last_turn; turn++)
    for (unsigned side = 0; side < layout->n_sides; side++)
      for (size_t i = 0; i < layout->n_lasts; i++, row++)
        {
          PileState state = { side, layout->lasts[i], turn };

          if (!pile_menu_wins (&machine->menu, pile, state, has_good_take, fill))
            {
              fill->newest[row] = bit_of (fill, pile);
              pile_bits_set (fill->rows.words + row * fill->rows.stride, fill->newest[row]);
            }
          if (row % 64 == 0)
            PILE_TRY (pile_machine_poll (machine, pile, watch));
        }

  return pile_machine_gauge (machine, &fill->gauge, pile);
}

static PileStatus
fill_twisted (PileMachine *machine, PileRows rows, Watch *watch)
{
  g_autofree uint32_t *first = g_new (uint32_t, machine->menu.n_moves[0] + 1);
  g_autofree uint32_t *second = g_new (uint32_t, machine->menu.n_moves[1] + 1);
  g_autofree int64_t *newest = g_new (int64_t, machine->n_rows);
  Fill fill = { machine, rows, { { first }, { second } }, newest };

  for (size_t row = 0; row < machine->n_rows; row++)
    newest[row] = -1;
  for (uint64_t pile = 64 * rows.at; pile < pile_machine_end (machine, rows); pile++)
    PILE_TRY (fill_pile (&fill, pile, watch));

  return pile_menu_status (&machine->menu, NULL);
}

void
pile_twisted_set_up (PileMachine *machine)
{
  pile_layout_init (&machine->layout, machine->game, machine->extent);
  machine->fill = fill_twisted;
  machine->n_rows = machine->layout.n_rows;
}
