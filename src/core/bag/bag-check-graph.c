/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bag-check.h"

#include <stdlib.h>
#include <string.h>

/* The checker works out for itself what is possible at each node, as a table with a row for each
 * way to spread the fakes over the classes and a column for each class. An edge says where the
 * coins taken from each class, and the others, go next. Pooling coins can only add possibilities,
 * so an edge is right if it loses none and the count stays the same. */

#define MAX_CELLS (1 << 24)

typedef struct
{
  unsigned n_classes;
  unsigned n_rows;
  uint16_t *coins;
  uint16_t *rows;
} Table;

typedef struct
{
  Table table;
  uint64_t size;
  uint64_t paths; /* from the root to here */
  unsigned level;
  int parent;
  bool glowed;
} Visit;

/* One edge being followed. A part is a class before a test, or half of one after it. */
typedef struct
{
  unsigned n_parts;
  const uint16_t *map;
  const uint16_t *coins; /* of each part */
  uint16_t *fakes;       /* of each part, in the row being made */

  unsigned n_classes;
  GArray *cells;
  unsigned n_rows;
  uint64_t size;
  BagFault fault;
} Edge;

typedef struct
{
  const BagRules *rules;
  GPtrArray *nodes;
  GHashTable *indices;
  Visit *visits;
  GArray *cells;
  BagReport *report;
} Checker;

static inline uint64_t
count_row (const uint16_t *coins, const uint16_t *fakes, unsigned n)
{
  uint64_t ways = 1;

  for (unsigned i = 0; i < n; i++)
    if (fakes[i] > 0 &&
        __builtin_mul_overflow (ways, fakes[i] == 1 ? coins[i] : bag_binomial (coins[i], fakes[i]),
                                &ways))
      return BAG_MAX_POSSIBILITIES + 1;
  return MIN (ways, BAG_MAX_POSSIBILITIES + 1);
}

static void
add_row (Edge *edge)
{
  size_t start = (size_t) edge->n_rows++ * edge->n_classes;

  if (start > MAX_CELLS || edge->n_rows > MAX_CELLS)
    {
      edge->fault = BAG_FAULT_TOO_LARGE;
      return;
    }

  g_array_set_size (edge->cells, start + edge->n_classes);
  edge->size += count_row (edge->coins, edge->fakes, edge->n_parts);
  for (unsigned p = 0; p < edge->n_parts; p++)
    if (edge->map[p] < edge->n_classes)
      g_array_index (edge->cells, uint16_t, start + edge->map[p]) += edge->fakes[p];
    else if (edge->fakes[p] != (edge->map[p] == BAG_FAKE ? edge->coins[p] : 0))
      edge->fault = BAG_FAULT_CLASSES;
}

/* Shares the fakes of @row, from class @c on, between the coins taken and the others in every way
 * that gives the wanted side. Only a class with a choice recurses, and each of those at least
 * doubles the possibilities, so this stays shallow. */
static void
share_row (Edge *edge, const uint16_t *row, unsigned c, BagSide side, bool missed)
{
  for (; 2 * c < edge->n_parts; c++)
    {
      unsigned least = row[c] - MIN (row[c], edge->coins[2 * c]);
      unsigned most = side == BAG_HOLDS ? 0 : MIN (row[c], edge->coins[2 * c + 1]);

      if (least > most)
        return;

      for (unsigned out = most; edge->fault == BAG_FAULT_NONE; out--)
        {
          edge->fakes[2 * c] = row[c] - out;
          edge->fakes[2 * c + 1] = out;
          if (out == least)
            break;
          share_row (edge, row, c + 1, side, true);
        }
      missed |= least > 0;
    }

  if (missed == (side == BAG_MISSES) && edge->fault == BAG_FAULT_NONE)
    add_row (edge);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer bytes)
{
  return memcmp (a, b, GPOINTER_TO_SIZE (bytes));
}

/* Sorts the rows and drops repeats, so that equal tables are equal bytes. */
static bool
make_table (Edge *edge, Table *table)
{
  unsigned n = edge->n_classes;
  size_t bytes = n * sizeof (uint16_t);
  uint16_t *cells = (uint16_t *) edge->cells->data;
  uint64_t size = 0;

  *table = (Table){ n, 0, g_new0 (uint16_t, (size_t) n * (edge->n_rows + 1)) };
  table->rows = table->coins + n;
  for (unsigned p = 0; p < edge->n_parts; p++)
    if (edge->map[p] < n && __builtin_add_overflow (table->coins[edge->map[p]], edge->coins[p],
                                                    &table->coins[edge->map[p]]))
      return false;

  qsort_r (cells, edge->n_rows, bytes, compare_rows, GSIZE_TO_POINTER (bytes));
  for (const uint16_t *row = cells; row < cells + edge->cells->len && size <= edge->size; row += n)
    if (row == cells || memcmp (row, row - n, bytes) != 0)
      {
        memcpy (table->rows + (size_t) n * table->n_rows++, row, bytes);
        size += count_row (table->coins, row, n);
      }

  return size == edge->size;
}

static bool
tables_equal (const Table *a, const Table *b)
{
  return a->n_rows == b->n_rows &&
         memcmp (a->coins, b->coins, sizeof (uint16_t) * a->n_classes * (a->n_rows + 1)) == 0;
}

static BagFault
arrive (Checker *self, Edge *edge, const BagNode *node, Visit arrival)
{
  Visit *visit;
  bool right;

  if (edge->fault != BAG_FAULT_TOO_LARGE && node == NULL && edge->size > 1)
    {
      self->report->count = edge->size;
      return BAG_FAULT_UNFINISHED;
    }
  if (edge->fault != BAG_FAULT_NONE || edge->size == 0)
    return edge->fault;

  if (node == NULL)
    {
      self->report->tests = MAX (self->report->tests, arrival.level);
      return BAG_FAULT_NONE;
    }

  visit = &self->visits[GPOINTER_TO_UINT (g_hash_table_lookup (self->indices, node)) - 1];
  right = make_table (edge, &arrival.table);
  if (visit->table.coins == NULL)
    {
      *visit = arrival;
      visit->size = edge->size;
    }
  else
    {
      right = right && tables_equal (&visit->table, &arrival.table);
      visit->level = MAX (visit->level, arrival.level);
      visit->paths += arrival.paths;
      g_free (arrival.table.coins);
    }

  return right ? BAG_FAULT_NONE : BAG_FAULT_CLASSES;
}

static Edge
begin_edge (Checker *self, unsigned n_parts, const uint16_t *map, uint16_t *coins,
            const BagNode *next)
{
  g_array_set_size (self->cells, 0);
  return (Edge){ n_parts,    map, coins, coins + n_parts, next != NULL ? next->n_classes : 0,
                 self->cells };
}

static BagFault
follow (Checker *self, int index, bool glows)
{
  const BagNode *node = self->nodes->pdata[index];
  const Visit *visit = &self->visits[index];
  const Table *table = &visit->table;
  BagSide side = bag_rules_get_side (self->rules, glows);
  g_autofree uint16_t *coins = g_new (uint16_t, 4 * table->n_classes);
  Edge edge = begin_edge (self, 2 * table->n_classes, bag_node_get_map (node, side), coins,
                          node->next[side]);

  for (unsigned c = 0; c < table->n_classes; c++)
    {
      if (node->take[c] > table->coins[c])
        return BAG_FAULT_CLASSES;
      coins[2 * c] = node->take[c];
      coins[2 * c + 1] = table->coins[c] - node->take[c];
    }

  for (unsigned r = 0; r < table->n_rows; r++)
    share_row (&edge, table->rows + (size_t) r * table->n_classes, 0, side, false);

  return arrive (
      self, &edge, node->next[side],
      (Visit){
          .paths = visit->paths, .level = visit->level + 1, .parent = index, .glowed = glows });
}

static void
note_branch (Checker *self, int index, guint glowed)
{
  for (; index >= 0; index = self->visits[index].parent)
    {
      g_array_prepend_val (self->report->branch, glowed);
      glowed = self->visits[index].glowed;
    }
}

static bool
check (const BagRules *rules, const Table *start, const uint16_t *map, const BagNode *root,
       Watch *watch, BagReport *report)
{
  g_autoptr (GHashTable) indices = NULL;
  g_autoptr (GPtrArray) nodes = bag_node_list (root, &indices);
  g_autofree Visit *visits = g_new0 (Visit, nodes->len + 1);
  g_autoptr (GArray) cells = g_array_new (FALSE, TRUE, sizeof (uint16_t));
  Checker self = { rules, nodes, indices, visits, cells, report };
  Edge edge = begin_edge (&self, start->n_classes, map, start->coins, root);

  *report = (BagReport){ .branch = bag_coins_new () };
  for (unsigned r = 0; r < start->n_rows; r++)
    {
      edge.fakes = start->rows + (size_t) r * start->n_classes;
      add_row (&edge);
    }
  report->fault = arrive (&self, &edge, root, (Visit){ .paths = 1, .parent = -1 });

  /* Backwards, every node comes after all those that lead to it. */
  for (int i = (int) nodes->len - 1; i >= 0; i--)
    {
      if (report->fault == BAG_FAULT_NONE && watch_is_stopped (watch))
        report->fault = BAG_FAULT_STOPPED;

      report->total += visits[i].paths * visits[i].size;
      for (int glows = 1; glows >= 0 && visits[i].size > 0 && report->fault == BAG_FAULT_NONE;
           glows--)
        if ((report->fault = follow (&self, i, glows)) != BAG_FAULT_NONE)
          note_branch (&self, i, glows);
      g_free (visits[i].table.coins);
    }

  return report->fault == BAG_FAULT_NONE;
}

bool
bag_check_graph (const BagRules *rules, const uint16_t *map, const BagNode *root, Watch *watch,
                 BagReport *report)
{
  uint16_t coins[BAG_MAX_METALS], fakes[BAG_MAX_METALS];

  for (unsigned m = 0; m < rules->n_metals; m++)
    {
      coins[m] = rules->coins[m];
      fakes[m] = rules->fakes[m];
    }

  return check (rules, &(Table){ rules->n_metals, 1, coins, fakes }, map, root, watch, report);
}

bool
bag_check_graph_from (const BagPosition *position, const BagNode *root, Watch *watch,
                      BagReport *report)
{
  const BagState *state = position->state;
  size_t n = state->n_classes;
  g_autofree uint16_t *map = g_new0 (uint16_t, n * (state->n_tuples + 2) + 1);
  Table start = { n, state->n_tuples, map + n, map + 2 * n };

  for (unsigned c = 0; c < n; c++)
    {
      map[c] = c;
      start.coins[c] = bag_state_get_classes (state)[c].coins;
    }
  for (size_t i = 0; i < (size_t) state->n_tuples * state->width; i++)
    start.rows[i / state->width * n + BAG_TERM_CLASS (state->terms[i])] +=
        BAG_TERM_FAKES (state->terms[i]);

  return check (&position->rules, &start, map, root, watch, report);
}
