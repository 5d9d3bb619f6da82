/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#include "export/ducat-export.h"

#define POINTS_PER_PIXEL 0.75
#define PAGE_MARGIN 36
#define PNG_SCALE 2
#define PNG_MAX_SIDE 32000
#define PNG_MAX_PIXELS 64e6
#define PNG_MIN_SCALE 0.6

static const char *const extensions[DUCAT_N_FORMATS] = { "svg", "pdf", "png",  "txt",
                                                         "dot", "csv", "json", "md" };

const char *
ducat_format_get_extension (DucatFormat format)
{
  return extensions[g_bit_nth_lsf (format, -1)];
}

DucatFormat
ducat_format_from_name (const char *name)
{
  const char *dot = strrchr (name, '.');

  for (guint i = 0; i < DUCAT_N_FORMATS; i++)
    if (g_ascii_strcasecmp (dot != NULL ? dot + 1 : name, extensions[i]) == 0)
      return 1 << i;
  return 0;
}

DucatExport *
ducat_export_new (const DucatExportKind *kind, gpointer data, GDestroyNotify clear_data)
{
  DucatExport *self = g_new (DucatExport, 1);

  *self = (DucatExport){ kind, .data = g_atomic_rc_box_acquire (data), .clear_data = clear_data };
  return self;
}

DucatExport *
ducat_export_copy (const DucatExport *self)
{
  g_atomic_rc_box_acquire (self->data);
  for (guint i = 0; i < self->n_fields; i++)
    ducat_number_ref (self->fields[i].value);
  return g_memdup2 (self, sizeof *self);
}

void
ducat_export_free (DucatExport *self)
{
  for (guint i = 0; i < self->n_fields; i++)
    ducat_number_unref (self->fields[i].value);
  g_atomic_rc_box_release_full (self->data, self->clear_data);
  g_free (self);
}

void
ducat_export_add_field (DucatExport *self, const char *title, DucatNumber *value, gint64 minimum,
                        gint64 maximum)
{
  g_assert (self->n_fields < DUCAT_EXPORT_MAX_FIELDS);
  self->fields[self->n_fields++] = (DucatExportField){ title, value, minimum, maximum };
}

void
ducat_export_set_field (DucatExport *self, guint field, DucatNumber *value)
{
  ducat_number_ref (value);
  ducat_number_unref (self->fields[field].value);
  self->fields[field].value = value;
}

gint64
ducat_export_get_int (const DucatExport *self, guint field)
{
  const DucatExportField *own = &self->fields[field];

  return ducat_number_clamp (own->value, own->minimum,
                             own->maximum > 0 ? own->maximum : G_MAXINT64);
}

DucatSheet *
ducat_export_draw (const DucatExport *self, gboolean for_paper, GCancellable *cancellable,
                   GError **error)
{
  DucatSheet *sheet = self->kind->draw (self, for_paper, cancellable, error);

  if (sheet != NULL)
    ducat_sheet_finish (sheet);
  return sheet;
}

typedef struct
{
  GString *bytes;
  GCancellable *cancellable;
} Sink;

static cairo_status_t
write_cb (void *data, const unsigned char *bytes, unsigned length)
{
  Sink *sink = data;

  g_string_append_len (sink->bytes, (const char *) bytes, length);
  return g_cancellable_is_cancelled (sink->cancellable) ? CAIRO_STATUS_WRITE_ERROR
                                                        : CAIRO_STATUS_SUCCESS;
}

/* Takes @cr. */
static cairo_status_t
finish (cairo_t *cr)
{
  cairo_status_t status;

  cairo_surface_finish (cairo_get_target (cr));
  status = cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                     : cairo_surface_status (cairo_get_target (cr));
  cairo_destroy (cr);
  return status;
}

/* Takes @surface. */
static cairo_t *
begin (cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, scale, scale);
  return cr;
}

static cairo_status_t
write_pages (const DucatSheet *sheet, gboolean letter, Sink *sink)
{
  double shorter = letter ? 612 : 595.28;
  double longer = letter ? 792 : 841.89;
  double width = ducat_sheet_is_sideways (sheet) ? longer : shorter;
  double height = shorter + longer - width;
  guint n_pages =
      ducat_sheet_count_pages (sheet, width - 2 * PAGE_MARGIN, height - 2 * PAGE_MARGIN);
  cairo_t *cr = begin (cairo_pdf_surface_create_for_stream (write_cb, sink, width, height), 1);

  cairo_translate (cr, PAGE_MARGIN, PAGE_MARGIN);
  for (guint page = 0; page < n_pages && !g_cancellable_is_cancelled (sink->cancellable); page++)
    {
      ducat_sheet_paint_page (sheet, cr, page, width - 2 * PAGE_MARGIN, height - 2 * PAGE_MARGIN);
      cairo_show_page (cr);
    }

  return finish (cr);
}

static cairo_status_t
write_vectors (const DucatSheet *sheet, DucatFormat format, Sink *sink)
{
  DucatBox box = ducat_sheet_measure (sheet);
  cairo_t *cr;

  if (format == DUCAT_FORMAT_PDF)
    cr = begin (cairo_pdf_surface_create_for_stream (write_cb, sink, box.width * POINTS_PER_PIXEL,
                                                     box.height * POINTS_PER_PIXEL),
                POINTS_PER_PIXEL);
  else
    {
      cr = begin (cairo_svg_surface_create_for_stream (write_cb, sink, box.width, box.height), 1);
      cairo_svg_surface_set_document_unit (cairo_get_target (cr), CAIRO_SVG_UNIT_PX);
    }

  ducat_sheet_paint (sheet, cr);
  return finish (cr);
}

static cairo_status_t
write_png (const DucatSheet *sheet, Sink *sink)
{
  DucatBox box = ducat_sheet_measure (sheet);
  double scale = MIN (PNG_SCALE, MIN (PNG_MAX_SIDE / MAX (box.width, box.height),
                                      sqrt (PNG_MAX_PIXELS / box.width / box.height)));
  cairo_status_t status;
  cairo_t *cr;

  if (scale < PNG_MIN_SCALE)
    return CAIRO_STATUS_INVALID_SIZE;

  cr =
      begin (cairo_image_surface_create (CAIRO_FORMAT_RGB24, box.width * scale, box.height * scale),
             scale);
  ducat_sheet_paint (sheet, cr);
  status = cairo_surface_write_to_png_stream (cairo_get_target (cr), write_cb, sink);
  finish (cr);
  return status;
}

static gboolean
write_picture (const DucatExport *self, DucatFormat format, gboolean letter, Sink *sink,
               GError **error)
{
  g_autoptr (DucatSheet) sheet = ducat_export_draw (self, FALSE, sink->cancellable, error);
  cairo_status_t status;

  if (sheet == NULL)
    return FALSE;

  if (format == DUCAT_FORMAT_PNG)
    status = write_png (sheet, sink);
  else if (format == DUCAT_FORMAT_PDF && ducat_sheet_needs_pages (sheet))
    status = write_pages (sheet, letter, sink);
  else
    status = write_vectors (sheet, format, sink);

  if (g_cancellable_set_error_if_cancelled (sink->cancellable, error))
    return FALSE;
  if (status == CAIRO_STATUS_INVALID_SIZE)
    g_set_error (
        error, DUCAT_ERROR, DUCAT_ERROR_LIMIT,
        _ ("That is too much for a readable PNG. Export less of it, or choose PDF or SVG"));
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be made: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

GBytes *
ducat_export_render (const DucatExport *self, DucatFormat format, gboolean letter,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);

  g_assert (self->kind->formats & format);
  if (format & DUCAT_FORMAT_PICTURES
          ? !write_picture (self, format, letter, &(Sink){ bytes, cancellable }, error)
          : !self->kind->write (self, format, bytes, cancellable, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}
