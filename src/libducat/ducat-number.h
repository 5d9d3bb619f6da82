/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-api.h"

G_BEGIN_DECLS

/**
 * DUCAT_NUMBER_MAX_DIGITS:
 *
 * The most digits that [func@Ducat.Number.parse] accepts.
 */
#define DUCAT_NUMBER_MAX_DIGITS 1000

#define DUCAT_TYPE_NUMBER (ducat_number_get_type ())

typedef struct _DucatNumber DucatNumber;

DUCAT_API GType ducat_number_get_type (void);
DUCAT_API DucatNumber *ducat_number_new (guint64 value);
DUCAT_API DucatNumber *ducat_number_parse (const char *text, GError **error);
DUCAT_API DucatNumber *ducat_number_ref (DucatNumber *self);
DUCAT_API void ducat_number_unref (DucatNumber *self);

DUCAT_API int ducat_number_compare (DucatNumber *self, DucatNumber *other);
DUCAT_API int ducat_number_compare_int (DucatNumber *self, gint64 other);
DUCAT_API gboolean ducat_number_equal (DucatNumber *self, DucatNumber *other);
DUCAT_API gboolean ducat_number_to_uint64 (DucatNumber *self, guint64 *value);
DUCAT_API gint64 ducat_number_clamp (DucatNumber *self, gint64 low, gint64 high);

DUCAT_API DucatNumber *ducat_number_add (DucatNumber *self, DucatNumber *other);
DUCAT_API DucatNumber *ducat_number_add_int (DucatNumber *self, gint64 other);
DUCAT_API DucatNumber *ducat_number_subtract (DucatNumber *self, DucatNumber *other);
DUCAT_API guint64 ducat_number_remainder (DucatNumber *self, guint64 divisor);
DUCAT_API guint ducat_number_count_bits (DucatNumber *self);
DUCAT_API gboolean ducat_number_get_bit (DucatNumber *self, guint index);

DUCAT_API char *ducat_number_to_digits (DucatNumber *self);
DUCAT_API char *ducat_number_to_string (DucatNumber *self);
DUCAT_API char *ducat_number_format (DucatNumber *self);
DUCAT_API char *ducat_format_count (guint64 count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatNumber, ducat_number_unref)

G_END_DECLS
