/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat.h"

/* Each appends text so that the format's readers take all of it literally. */

void ducat_append_markdown (GString *to, const char *text);
/* One cell. A spreadsheet would run one that starts like a formula, so that gets an apostrophe. */
void ducat_append_csv (GString *to, const char *text);
/* The inside of a quoted string. */
void ducat_append_dot (GString *to, const char *text);

/* A paragraph after @prefix, such as “## ”. NULL adds nothing. */
void ducat_append_paragraph (GString *to, const char *prefix, const char *text);
/* The puzzle, the answer and why it holds, in Markdown. @statement may be NULL. */
void ducat_append_verdict (GString *to, const char *puzzle, const char *statement,
                           const DucatVerdict *verdict);
