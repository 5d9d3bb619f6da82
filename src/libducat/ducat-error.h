/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-api.h"

G_BEGIN_DECLS

#define DUCAT_ERROR (ducat_error_quark ())

/**
 * DucatError:
 * @DUCAT_ERROR_INVALID: the input makes no sense; the message names the cause
 * @DUCAT_ERROR_LIMIT: the input is past a limit; the message names the limit
 * @DUCAT_ERROR_CHECK: a strategy failed the checker
 *
 * Why a call was refused. A stopped call fails with %G_IO_ERROR_CANCELLED instead.
 */
typedef enum
{
  DUCAT_ERROR_INVALID,
  DUCAT_ERROR_LIMIT,
  DUCAT_ERROR_CHECK,
} DucatError;

/**
 * DucatSpan:
 * @start: the offset of the first byte
 * @end: the offset after the last byte
 *
 * The part of a text that a parser's message is about.
 */
typedef struct
{
  guint start;
  guint end;
} DucatSpan;

DUCAT_API GQuark ducat_error_quark (void);

G_END_DECLS
