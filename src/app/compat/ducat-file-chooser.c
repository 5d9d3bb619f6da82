/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "compat/ducat-compat.h"
#include "compat/ducat-file-chooser.h"

typedef struct
{
  GtkWidget *widget; /* weak */
  DucatFileChosen chosen;
} Request;

static Request *
request_new (GtkWidget *widget, DucatFileChosen chosen)
{
  Request *request = g_new0 (Request, 1);

  g_set_weak_pointer (&request->widget, widget);
  request->chosen = chosen;
  return request;
}

/* A portal's chooser does not keep its parent from closing, and a closed widget may live on. */
static gboolean
is_wanted (const Request *request)
{
  return request->widget != NULL && gtk_widget_get_mapped (request->widget);
}

/* Takes @file, which may be NULL. */
static void
request_end (Request *request, GFile *file)
{
  if (file != NULL && is_wanted (request))
    request->chosen (request->widget, file);

  g_clear_object (&file);
  g_clear_weak_pointer (&request->widget);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
dialog_ended (Request *request, GFile *file, const GError *error)
{
  if (error != NULL && is_wanted (request) &&
      !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
      !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    ducat_compat_show_problem (GTK_WINDOW (gtk_widget_get_root (request->widget)),
                               _ ("Could Not Choose a File"), error->message);
  request_end (request, file);
}

static void
opened_cb (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;
  GFile *file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  dialog_ended (request, file, error);
}

static void
saved_cb (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;
  GFile *file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  dialog_ended (request, file, error);
}

static void
choose (GtkWindow *parent, const char *title, const char *name, GListModel *filters,
        Request *request)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters, NULL);

  if (name == NULL)
    gtk_file_dialog_open (dialog, parent, NULL, opened_cb, request);
  else
    {
      gtk_file_dialog_set_initial_name (dialog, name);
      gtk_file_dialog_save (dialog, parent, NULL, saved_cb, request);
    }
}

#else

static void
response_cb (GtkFileChooser *dialog, int response, Request *request)
{
  request_end (request,
               response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL);
  g_object_unref (dialog);
}

static void
choose (GtkWindow *parent, const char *title, const char *name, GListModel *filters,
        Request *request)
{
  gpointer dialog = gtk_file_chooser_native_new (
      title, parent, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (dialog, name);
  for (guint i = 0; filters != NULL && i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (dialog, filter);
    }
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), request);
  gtk_native_dialog_set_modal (dialog, TRUE);
  gtk_native_dialog_show (dialog);
}

#endif

void
ducat_choose_file_to_open (gpointer widget, const char *title, GListModel *filters,
                           DucatFileChosen chosen)
{
  choose (GTK_WINDOW (gtk_widget_get_root (widget)), title, NULL, filters,
          request_new (widget, chosen));
}

void
ducat_choose_file_to_save (gpointer widget, const char *title, const char *name,
                           GListModel *filters, DucatFileChosen chosen)
{
  choose (GTK_WINDOW (gtk_widget_get_root (widget)), title, name, filters,
          request_new (widget, chosen));
}
