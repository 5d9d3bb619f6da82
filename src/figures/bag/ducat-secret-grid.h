/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bag/ducat-coin-rows.h"

/* Every secret of a small bag as a cell, with an axis for each fake: which are still possible, and
 * which of those would make a test glow. */
typedef struct _DucatSecretGrid DucatSecretGrid;

/* NULL for more than three fakes or 1,000 cells. @test may be NULL. */
DucatSecretGrid *ducat_secret_grid_new (DucatBagRules *rules, DucatBagPosition *position,
                                        DucatCoins *test, double width);
void ducat_secret_grid_free (DucatSecretGrid *self);

double ducat_secret_grid_get_height (const DucatSecretGrid *self);
/* How to read it, in words. */
char *ducat_secret_grid_explain (const DucatSecretGrid *self);
void ducat_secret_grid_paint (const DucatSecretGrid *self, DucatPainter *painter);
