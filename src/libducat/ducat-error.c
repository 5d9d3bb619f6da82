/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-error.h"

G_DEFINE_QUARK (ducat - error - quark, ducat_error)
