/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat.h"

#define DUCAT_TYPE_PLAN_VIEW (ducat_plan_view_get_type ())

/* A fixed plan, with a decoder that reads the fakes from its results. */
G_DECLARE_FINAL_TYPE (DucatPlanView, ducat_plan_view, DUCAT, PLAN_VIEW, AdwBin)

void ducat_plan_view_show (DucatPlanView *self, DucatBagRules *rules, DucatBagPlan *plan);
