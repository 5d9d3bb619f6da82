/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bag-position.h"

#include "bag-split.h"

static BagSplitter *
get_splitter (void)
{
  static GPrivate key = G_PRIVATE_INIT ((GDestroyNotify) bag_splitter_free);

  if (g_private_get (&key) == NULL)
    g_private_set (&key, bag_splitter_new ());
  return g_private_get (&key);
}

static BagPosition *
allocate (const BagRules *rules, const BagState *state)
{
  const BagClass *classes = bag_state_get_classes (state);
  size_t room = 0;
  BagPosition *self;

  for (unsigned m = 0; m < rules->n_metals; m++)
    room += rules->fakes[m];
  for (unsigned c = 0; c < state->n_classes; c++)
    room += classes[c].coins;

  self = g_atomic_rc_box_alloc (sizeof *self + room * sizeof (BagMember));
  self->rules = *rules;
  self->state = bag_state_copy (state);
  self->n_members = 0;
  return self;
}

BagPosition *
bag_position_new (const BagRules *rules, uint16_t *map)
{
  uint16_t own_map[BAG_MAX_METALS];
  BagPosition *self;

  if (map == NULL)
    map = own_map;

  self = allocate (rules, bag_splitter_start (get_splitter (), rules, map));
  for (unsigned m = 0; m < rules->n_metals; m++)
    for (unsigned number = 1; number <= rules->coins[m] && map[m] != BAG_GENUINE; number++)
      self->members[self->n_members++] = (BagMember){ BAG_COIN (m, number), map[m] };
  return self;
}

static void
clear_position (gpointer self)
{
  g_free (((BagPosition *) self)->state);
}

void
bag_position_unref (BagPosition *self)
{
  g_atomic_rc_box_release_full (self, clear_position);
}

static inline bool
is_taken (const BagPosition *self, const GArray *test, unsigned member)
{
  return bag_coins_contain (test, self->members[member].coin) != self->rules.any;
}

/* A test that leaves a known fake out holds nothing, which is what taking no coins does. Returns
 * false in that case. */
static bool
count_taken (const BagPosition *self, const GArray *test, uint16_t *take)
{
  for (unsigned i = 0; i < self->n_members; i++)
    if (self->members[i].class == BAG_FAKE && !is_taken (self, test, i))
      return false;

  for (unsigned i = 0; i < self->n_members; i++)
    if (self->members[i].class != BAG_FAKE)
      take[self->members[i].class] += is_taken (self, test, i);
  return true;
}

uint64_t
bag_position_count_glowing (const BagPosition *self, const GArray *test)
{
  g_autofree uint16_t *take = g_new0 (uint16_t, self->state->n_classes + 1);
  uint64_t held = count_taken (self, test, take) ? bag_state_count_held (self->state, take) : 0;

  return self->rules.any ? self->state->size - held : held;
}

BagPosition *
bag_position_after (const BagPosition *self, const GArray *test, bool glows)
{
  unsigned n_classes = self->state->n_classes;
  uint64_t glowing = bag_position_count_glowing (self, test);
  uint64_t size = glows ? glowing : self->state->size - glowing;
  g_autofree uint16_t *take = g_new0 (uint16_t, 3 * n_classes + 1);
  uint16_t *map = take + n_classes;
  const BagState *state;
  BagPosition *next;

  if (size == self->state->size)
    return g_atomic_rc_box_acquire ((gpointer) self);
  if (size == 0)
    return allocate (&self->rules, &(BagState){ 0 });

  count_taken (self, test, take);
  state = bag_splitter_split (get_splitter (), self->state, take,
                              bag_rules_get_side (&self->rules, glows), map);
  if (state == NULL)
    return NULL;

  next = allocate (&self->rules, state);
  for (unsigned i = 0; i < self->n_members; i++)
    {
      BagMember member = self->members[i];

      if (member.class != BAG_FAKE)
        member.class = map[2 * member.class + !is_taken (self, test, i)];
      if (member.class != BAG_GENUINE)
        next->members[next->n_members++] = member;
    }

  return next;
}

GArray *
bag_position_name_test (const BagPosition *self, const uint16_t *take)
{
  const BagClass *classes = bag_state_get_classes (self->state);
  g_autofree unsigned *wanted = g_new (unsigned, self->state->n_classes);
  GArray *test = bag_coins_new ();

  for (unsigned c = 0; c < self->state->n_classes; c++)
    wanted[c] = self->rules.any ? classes[c].coins - take[c] : take[c];

  for (unsigned i = 0; i < self->n_members; i++)
    {
      unsigned c = self->members[i].class;

      if (c == BAG_FAKE ? self->rules.any : wanted[c] == 0)
        continue;
      if (c != BAG_FAKE)
        wanted[c]--;
      g_array_append_val (test, self->members[i].coin);
    }

  return test;
}

GArray *
bag_position_list_class (const BagPosition *self, unsigned class)
{
  GArray *coins = bag_coins_new ();

  for (unsigned i = 0; i < self->n_members; i++)
    if (self->members[i].class == class)
      g_array_append_val (coins, self->members[i].coin);
  return coins;
}

static int
compare_member (const void *coin, const void *member)
{
  return (int) *(const guint *) coin - (int) ((const BagMember *) member)->coin;
}

unsigned
bag_position_find_class (const BagPosition *self, unsigned coin)
{
  const BagMember *member =
      bsearch (&coin, self->members, self->n_members, sizeof *member, compare_member);

  return member != NULL ? member->class : BAG_GENUINE;
}

bool
bag_position_allows (const BagPosition *self, const GArray *secret)
{
  g_autofree uint16_t *take = g_new0 (uint16_t, self->state->n_classes + 1);
  unsigned fakes = 0;

  for (unsigned m = 0; m < self->rules.n_metals; m++)
    fakes += self->rules.fakes[m];

  /* With exactly as many coins as there are fakes, a test holds this secret or none. */
  for (unsigned i = 0; i < self->n_members; i++)
    {
      bool named = bag_coins_contain (secret, self->members[i].coin);

      if (self->members[i].class != BAG_FAKE)
        take[self->members[i].class] += named;
      else if (!named)
        return false;
    }

  return secret->len == fakes && bag_state_count_held (self->state, take) > 0;
}

/* Appends the @index-th way to choose @count of @coins. */
static void
append_choice (GArray *secret, const GArray *coins, unsigned count, uint64_t index)
{
  for (unsigned i = 0; count > 0; i++)
    {
      uint64_t with = bag_binomial (coins->len - i - 1, count - 1);

      if (index >= with)
        {
          index -= with;
          continue;
        }
      g_array_append_val (secret, g_array_index (coins, guint, i));
      count--;
    }
}

GArray *
bag_position_get_secret (const BagPosition *self, uint64_t index)
{
  const BagState *state = self->state;
  const BagClass *classes = bag_state_get_classes (state);
  GArray *secret = bag_position_list_class (self, BAG_FAKE);
  const BagTerm *tuple = state->terms;

  g_assert (index < state->size);
  for (; index >= bag_state_count_tuple (state, tuple); tuple += state->width)
    index -= bag_state_count_tuple (state, tuple);

  for (unsigned i = 0; i < state->width && tuple[i] != 0; i++)
    {
      g_autoptr (GArray) coins = bag_position_list_class (self, BAG_TERM_CLASS (tuple[i]));
      uint64_t ways = bag_term_count (tuple[i], classes[BAG_TERM_CLASS (tuple[i])].coins);

      append_choice (secret, coins, BAG_TERM_FAKES (tuple[i]), index % ways);
      index /= ways;
    }

  bag_coins_sort (secret);
  return secret;
}

BagTree *
bag_position_unfold (const BagPosition *self, const BagNode *node)
{
  BagTree *tree = g_new0 (BagTree, 1);

  if (node == NULL)
    {
      tree->coins = bag_position_list_class (self, BAG_FAKE);
      return tree;
    }

  tree->is_test = true;
  tree->coins = bag_position_name_test (self, node->take);
  for (int glows = 0; glows < 2; glows++)
    {
      g_autoptr (BagPosition) next = bag_position_after (self, tree->coins, glows);

      *(glows ? &tree->glows : &tree->dark) =
          bag_position_unfold (next, node->next[bag_rules_get_side (&self->rules, glows)]);
    }

  return tree;
}

void
bag_tree_free (BagTree *self)
{
  if (self == NULL)
    return;

  bag_tree_free (self->glows);
  bag_tree_free (self->dark);
  g_clear_pointer (&self->coins, g_array_unref);
  g_free (self);
}
