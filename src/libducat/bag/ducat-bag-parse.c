/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-bag-private.h"

static void
skip_spaces (const char **text)
{
  while (g_unichar_isspace (g_utf8_get_char (*text)))
    *text = g_utf8_next_char (*text);
}

/* Moves past one of the characters in @choices, if it comes next. */
static gboolean
accept (const char **text, const char *choices)
{
  skip_spaces (text);
  if (**text == '\0' || g_utf8_strchr (choices, -1, g_utf8_get_char (*text)) == NULL)
    return FALSE;

  *text = g_utf8_next_char (*text);
  return TRUE;
}

/* A huge number comes out as G_MAXINT, which every limit refuses. */
static gboolean
read_number (const char **text, guint *number)
{
  const char *start;

  skip_spaces (text);
  start = *text;
  for (*number = 0; g_unichar_isdigit (g_utf8_get_char (*text)); *text = g_utf8_next_char (*text))
    *number =
        MIN ((guint64) *number * 10 + g_unichar_digit_value (g_utf8_get_char (*text)), G_MAXINT);
  return *text > start;
}

/* Numbers such as “3x3x7” or “3^2,7”. Stores the first BAG_MAX_METALS, and counts one beyond. */
static gboolean
read_list (const char *text, guint *numbers, guint *n_numbers)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  *n_numbers = 0;
  do
    {
      guint number;
      guint repeats = 1;

      if (!read_number (&text, &number) ||
          (accept (&text, "^") && (!read_number (&text, &repeats) || repeats == 0)))
        return FALSE;

      for (; repeats > 0 && *n_numbers <= BAG_MAX_METALS; repeats--, ++*n_numbers)
        if (*n_numbers < BAG_MAX_METALS)
          numbers[*n_numbers] = number;
    }
  while (accept (&text, "xX×*,·"));

  return *text == '\0';
}

/**
 * ducat_bag_rules_parse: (constructor)
 * @coins: the coins of each metal, as in `3x3x7`, `3×3×7`, `3*3*7`, `3,3,7` or `3^2x7`
 * @fakes: (nullable): the fakes in the same form, or one number for all metals; one each if null
 * @error: says why the text is refused
 *
 * Reads a bag. It glows with every fake, and the fewest tests one by one are asked for.
 *
 * Returns: (transfer full): the rules
 */
DucatBagRules *
ducat_bag_rules_parse (const char *coins, const char *fakes, GError **error)
{
  BagRules core = { 0 };
  guint n_fakes;

  g_return_val_if_fail (coins != NULL, NULL);

  if (!read_list (coins, core.coins, &core.n_metals))
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("A bag is the number of coins of each metal, such as 3x3x3"));
  else if (!read_list (fakes != NULL ? fakes : "1", core.fakes, &n_fakes))
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("The fakes are a number for each metal, such as 1,1,2"));
  else if (n_fakes != 1 && n_fakes != core.n_metals)
    g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                 _ ("Give one number of fakes for each metal, or one for all of them"));
  else
    {
      for (guint m = n_fakes; m < MIN (core.n_metals, BAG_MAX_METALS); m++)
        core.fakes[m] = core.fakes[0];
      return ducat_bag_rules_new_from_core (&core, error);
    }

  return NULL;
}

/**
 * ducat_coins_with_text:
 * @self: coins
 * @rules: the bag
 * @metal: a metal
 * @text: numbers and ranges, such as `1-5, 9`; blank for none
 * @error: says why the text is refused
 *
 * Replaces the coins of one metal.
 *
 * Returns: (transfer full): the new set
 */
DucatCoins *
ducat_coins_with_text (DucatCoins *self, DucatBagRules *rules, guint metal, const char *text,
                       GError **error)
{
  g_autoptr (DucatCoins) others = NULL;
  g_autoptr (GArray) chosen = NULL;
  g_autofree guint *ends = NULL; /* by first coin, the furthest that a range from it goes */
  guint most;

  g_return_val_if_fail (self != NULL && metal < ducat_bag_rules_get_n_metals (rules), NULL);
  g_return_val_if_fail (text != NULL && g_utf8_validate (text, -1, NULL), NULL);

  most = ducat_bag_rules_get_coins (rules, metal);
  ends = g_new0 (guint, most + 1);
  for (skip_spaces (&text); *text != '\0'; skip_spaces (&text))
    {
      guint first, last;
      gboolean read = read_number (&text, &first);

      last = first;
      if (!read || (accept (&text, "-–") && !read_number (&text, &last)) || first < 1 ||
          first > last || last > most)
        {
          g_set_error (error, DUCAT_ERROR, DUCAT_ERROR_INVALID,
                       _ ("Write coins from 1 to %u, such as “1–2, 3”"), most);
          return NULL;
        }

      ends[first] = MAX (ends[first], last);
      accept (&text, ",;");
    }

  chosen = bag_coins_new ();
  for (guint first = 1, done = 0; first <= most; done = MAX (done, ends[first]), first++)
    if (ends[first] > done)
      {
        guint from = MAX (first, done + 1);

        bag_coins_append_run (chosen, (BagRun){ BAG_COIN (metal, from), ends[first] - from + 1 });
      }

  others = ducat_coins_with_range (self, metal, 1, most, FALSE);
  g_array_insert_vals (ducat_coins_get_core (others),
                       bag_coins_count_below (ducat_coins_get_core (others), BAG_COIN (metal, 1)),
                       chosen->data, chosen->len);
  return g_steal_pointer (&others);
}
