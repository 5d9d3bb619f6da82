/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pile/ducat-pile-position.h"

/**
 * DucatPileMove:
 *
 * An immutable move: a pile, and the coins really removed from it. A pass takes 0 from pile 0.
 */
struct _DucatPileMove
{
  guint pile;
  DucatNumber *take;
};

static void
clear_move (DucatPileMove *self)
{
  ducat_number_unref (self->take);
}

G_DEFINE_BOXED_TYPE (DucatPileMove, ducat_pile_move, ducat_pile_move_ref, ducat_pile_move_unref)

/**
 * ducat_pile_move_ref:
 * @self: a move
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
DucatPileMove *
ducat_pile_move_ref (DucatPileMove *self)
{
  return g_atomic_rc_box_acquire (self);
}

/**
 * ducat_pile_move_unref:
 * @self: (transfer full): a move
 *
 * Drops a reference.
 */
void
ducat_pile_move_unref (DucatPileMove *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_move);
}

/**
 * ducat_pile_move_new:
 * @pile: the pile's index, from 0
 * @take: the coins removed
 *
 * Makes a move. [method@Ducat.PileRules.play] tells whether it is legal.
 *
 * Returns: (transfer full): the move
 */
DucatPileMove *
ducat_pile_move_new (guint pile, DucatNumber *take)
{
  DucatPileMove *self;

  g_return_val_if_fail (take != NULL, NULL);

  self = g_atomic_rc_box_new (DucatPileMove);
  *self = (DucatPileMove){ pile, ducat_number_ref (take) };
  return self;
}

/**
 * ducat_pile_move_equal:
 * @self: a move
 * @other: another
 *
 * Compares two moves.
 *
 * Returns: whether they take the same from the same pile
 */
gboolean
ducat_pile_move_equal (DucatPileMove *self, DucatPileMove *other)
{
  return self->pile == other->pile && ducat_number_equal (self->take, other->take);
}

/**
 * ducat_pile_move_get_pile:
 * @self: a move
 *
 * Gets the pile that it takes from.
 *
 * Returns: the index, from 0
 */
guint
ducat_pile_move_get_pile (DucatPileMove *self)
{
  return self->pile;
}

/**
 * ducat_pile_move_get_take:
 * @self: a move
 *
 * Gets the coins that it removes.
 *
 * Returns: (transfer none): their number
 */
DucatNumber *
ducat_pile_move_get_take (DucatPileMove *self)
{
  return self->take;
}

/**
 * ducat_pile_move_is_pass:
 * @self: a move
 *
 * Tells a pass from a move.
 *
 * Returns: whether it takes nothing
 */
gboolean
ducat_pile_move_is_pass (DucatPileMove *self)
{
  return ducat_number_compare_int (self->take, 0) == 0;
}
