/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdint.h>
#include <string.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* libFuzzer's entry. DUCAT_FUZZ_TARGET names the parser. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GString) text = g_string_new_len ((const char *) data, size);
  const FuzzTarget *target = fuzz_targets;

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("DUCAT_FUZZ_TARGET")) != 0)
    target++;
  g_assert_nonnull (target->name);
  target->run (text->str, text->len);
  return 0;
}
