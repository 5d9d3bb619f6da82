/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat-api.h"

G_BEGIN_DECLS

/**
 * DucatCertainty:
 * @DUCAT_CERTAINTY_SO_FAR: the badge tells what was seen, or bounds
 * @DUCAT_CERTAINTY_PROVEN: the badge tells what is proven
 *
 * How sure a verdict's badge is.
 */
typedef enum
{
  DUCAT_CERTAINTY_SO_FAR,
  DUCAT_CERTAINTY_PROVEN,
} DucatCertainty;

#define DUCAT_TYPE_VERDICT (ducat_verdict_get_type ())

/**
 * DucatVerdict:
 * @headline: the answer, such as “Go first and take 4”
 * @detail: (nullable): the strategy or the idea, in a sentence or two
 * @note: (nullable): a separate statement, such as “Fastest win: 11 turns”
 * @badge: how sure it is, in a few words
 * @reason: why the badge holds
 * @certainty: whether the badge is a proof
 *
 * An answer in words, as plain text in the user's language.
 */
typedef struct
{
  char *headline;
  char *detail;
  char *note;
  char *badge;
  char *reason;
  DucatCertainty certainty;
} DucatVerdict;

DUCAT_API GType ducat_verdict_get_type (void);
DUCAT_API DucatVerdict *ducat_verdict_copy (const DucatVerdict *self);
DUCAT_API void ducat_verdict_free (DucatVerdict *self);
DUCAT_API char *ducat_verdict_to_string (const DucatVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatVerdict, ducat_verdict_free)

G_END_DECLS
