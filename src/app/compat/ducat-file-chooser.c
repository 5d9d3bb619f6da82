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

/* Takes @file, which may be NULL. */
static void
request_end (Request *request, GFile *file)
{
  if (file != NULL && request->widget != NULL)
    request->chosen (request->widget, file);

  g_clear_object (&file);
  g_clear_weak_pointer (&request->widget);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
dialog_ended (Request *request, GFile *file, const GError *error)
{
  if (error != NULL && request->widget != NULL &&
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
choose (GtkWindow *parent, const char *title, const char *name, GtkFileFilter *filter,
        Request *request)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "default-filter", filter, NULL);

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
choose (GtkWindow *parent, const char *title, const char *name, GtkFileFilter *filter,
        Request *request)
{
  gpointer dialog = gtk_file_chooser_native_new (
      title, parent, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (dialog, name);
  if (filter != NULL)
    gtk_file_chooser_add_filter (dialog, filter);
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), request);
  gtk_native_dialog_set_modal (dialog, TRUE);
  gtk_native_dialog_show (dialog);
}

#endif

void
ducat_choose_file_to_open (gpointer widget, const char *title, GtkFileFilter *filter,
                           DucatFileChosen chosen)
{
  choose (GTK_WINDOW (gtk_widget_get_root (widget)), title, NULL, filter,
          request_new (widget, chosen));
}

void
ducat_choose_file_to_save (gpointer widget, const char *title, const char *name,
                           GtkFileFilter *filter, DucatFileChosen chosen)
{
  choose (GTK_WINDOW (gtk_widget_get_root (widget)), title, name, filter,
          request_new (widget, chosen));
}
