/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ducat-history.h"

#define DUCAT_TYPE_PAGE (ducat_page_get_type ())

/* One tab. All that a user would save is its "state", one immutable value; its widgets show that
 * value and ask for edits. A subclass's template sets "sidebar" and "content". */
G_DECLARE_DERIVABLE_TYPE (DucatPage, ducat_page, DUCAT, PAGE, AdwBin)

typedef struct
{
  const char *title;
  const char *statement;
  GObject *state;
} DucatExample;

struct _DucatPageClass
{
  AdwBinClass parent_class;

  /* Calls ducat_page_add_example() for each; the first is shown on a first launch. */
  void (*add_examples) (DucatPage *self);
  /* Whether two states pose one puzzle, whatever was played or chosen in it. */
  gboolean (*is_same_puzzle) (GObject *state, GObject *other);
  /* Shows the new state. @before is NULL at first. */
  void (*state_changed) (DucatPage *self, GObject *before);
};

/* The page that holds @widget. */
DucatPage *ducat_page_of (gpointer widget);

/* For the window: shares its history, and its "collapsed", "show-sidebar" and "hide-answers". */
void ducat_page_attach (DucatPage *self, GtkWindow *window, DucatHistory *history);

gpointer ducat_page_get_state (DucatPage *self);
/* An edit that can be undone; see ducat_history_edit() for @merge_key. */
void ducat_page_edit (DucatPage *self, gpointer state, const char *merge_key);
/* An edit that throws work away: a toast says @message and offers Undo. */
void ducat_page_replace (DucatPage *self, gpointer state, const char *message);
/* A change that the user did not make, such as an opponent's reply: undone with their last edit. */
void ducat_page_amend (DucatPage *self, gpointer state);
void ducat_page_toast (DucatPage *self, const char *message);

/* Takes @state. The texts are translated and static. */
void ducat_page_add_example (DucatPage *self, const char *title, const char *statement,
                             gpointer state);
/* Of DucatExample. */
GArray *ducat_page_get_examples (DucatPage *self);
/* The statement of the example that the state poses, or NULL. */
const char *ducat_page_get_statement (DucatPage *self);

/* The page emits "conceal" when this changes, and for each new puzzle while it holds. */
gboolean ducat_page_get_hide_answers (DucatPage *self);
