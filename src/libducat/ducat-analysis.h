/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-api.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_ANALYSIS (ducat_analysis_get_type ())

DUCAT_API
G_DECLARE_DERIVABLE_TYPE (DucatAnalysis, ducat_analysis, DUCAT, ANALYSIS, GObject)

/**
 * DucatAnalysisClass:
 * @parent_class: the parent class
 * @progress: the class handler of [signal@Ducat.Analysis::progress]
 */
struct _DucatAnalysisClass
{
  GObjectClass parent_class;

  void (*progress) (DucatAnalysis *self);

  /*< private >*/
  gpointer padding[7];
};

DUCAT_API gboolean ducat_analysis_get_busy (DucatAnalysis *self);
DUCAT_API guint64 ducat_analysis_get_steps (DucatAnalysis *self);
DUCAT_API double ducat_analysis_get_fraction (DucatAnalysis *self);

G_END_DECLS
