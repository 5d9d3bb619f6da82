/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "bag/ducat-bag-page.h"

typedef struct
{
  const char *title;
  const char *statement;
  const char *coins;
  const char *fakes;
  const char *name; /* of its only metal */
  DucatBagGlow glow;
  gboolean fixed;
} Example;

static const Example examples[] = {
  { N_("Gold, Silver and Bronze"),
      N_("Each metal has three coins, one of them fake. A magic bag glows only with all three fakes inside. How few tests find them?"),
          "3x3x3" },
    { N_("Five of Each"),
        N_("Now each metal hides its fake among five coins. The bag glows only with all three inside, and there is little room to waste."),
            "5x5x5" },
      { N_("Ten of Each"),
          N_("With ten coins of each metal, the three fakes can lie in a thousand ways. Are ten tests enough?"),
              "10x10x10" },
        { N_("Three, Three and Seven"),
            N_("Three gold, three silver and seven bronze coins, one fake in each metal: 63 possibilities. Are six tests enough?"),
                "3x3x7" },
          { N_("All Tests in Advance"),
              N_("Three coins of each metal again, but every test must be written down before the first is made."),
                  "3x3x3", .fixed = TRUE },
            { N_("Two Radioactive Balls"),
                N_("Two of fifteen balls are radioactive. A detector lights up if a group has at least one of them. How few tests will find both?"),
                    "15", "2", N_("Ball"), DUCAT_BAG_GLOW_ANY },
                { N_("The Poisoned Bottle"),
                    N_("One of a thousand bottles is poisoned. A test strip reacts to any mixture with a drop of it, but so slowly that all strips must be used at once."),
                        "1000", NULL, N_("Bottle"), DUCAT_BAG_GLOW_ANY, TRUE },
                };

void
ducat_bag_page_add_examples (DucatPage *page)
{
  for (const Example *example = examples; example < examples + G_N_ELEMENTS (examples); example++)
    {
      g_autoptr (DucatBagRules) plain =
          ducat_bag_rules_parse (example->coins, example->fakes, NULL);
      g_autoptr (DucatBagRules) named = ducat_bag_rules_with_name (
          plain, 0, example->name != NULL ? _(example->name) : "", NULL);
      g_autoptr (DucatBagRules) glowing = ducat_bag_rules_with_glow (named, example->glow);
      g_autoptr (DucatBagRules) rules = ducat_bag_rules_with_fixed (glowing, example->fixed);

      ducat_page_add_example (page, _(example->title), _(example->statement),
                                                           ducat_bag_state_new (rules, NULL, NULL));
    }
}
