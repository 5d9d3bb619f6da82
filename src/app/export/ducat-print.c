/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ducat-print.h"

#define MARGIN_MM 12

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, DucatSheet *sheet)
{
  gtk_print_operation_set_n_pages (
      operation, ducat_sheet_count_pages (sheet, gtk_print_context_get_width (context),
                                          gtk_print_context_get_height (context)));
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, DucatSheet *sheet)
{
  ducat_sheet_paint_page (sheet, gtk_print_context_get_cairo_context (context), page,
                          gtk_print_context_get_width (context),
                          gtk_print_context_get_height (context));
}

GtkPrintOperation *
ducat_print_operation_new (DucatSheet *sheet, const char *title)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPrintOperation *operation = gtk_print_operation_new ();

  gtk_page_setup_set_orientation (setup, ducat_sheet_is_sideways (sheet)
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_page_setup_set_top_margin (setup, MARGIN_MM, GTK_UNIT_MM);
  gtk_page_setup_set_bottom_margin (setup, MARGIN_MM, GTK_UNIT_MM);
  gtk_page_setup_set_left_margin (setup, MARGIN_MM, GTK_UNIT_MM);
  gtk_page_setup_set_right_margin (setup, MARGIN_MM, GTK_UNIT_MM);
  g_object_set (operation, "default-page-setup", setup, "embed-page-setup", TRUE, "unit",
                GTK_UNIT_POINTS, "job-name", title, "allow-async", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet, (GDestroyNotify) ducat_sheet_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), sheet);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), sheet);
  return operation;
}
