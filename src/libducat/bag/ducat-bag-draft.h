/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bag/ducat-bag-step.h"

G_BEGIN_DECLS

#define DUCAT_TYPE_BAG_DRAFT (ducat_bag_draft_get_type ())

typedef struct _DucatBagDraft DucatBagDraft;

DUCAT_API GType ducat_bag_draft_get_type (void);
DUCAT_API DucatBagDraft *ducat_bag_draft_new (gboolean open);
DUCAT_API DucatBagDraft *ducat_bag_draft_ref (DucatBagDraft *self);
DUCAT_API void ducat_bag_draft_unref (DucatBagDraft *self);

DUCAT_API gboolean ducat_bag_draft_is_open (DucatBagDraft *self);
DUCAT_API GStrv ducat_bag_draft_list_paths (DucatBagDraft *self);
DUCAT_API DucatCoins *ducat_bag_draft_get_test (DucatBagDraft *self, const char *path);
DUCAT_API gboolean ducat_bag_draft_has_tests_after (DucatBagDraft *self, const char *path);

DUCAT_API DucatBagDraft *ducat_bag_draft_with_open (DucatBagDraft *self, gboolean open);
DUCAT_API DucatBagDraft *ducat_bag_draft_with_test (DucatBagDraft *self, const char *path,
                                                    DucatCoins *test);
DUCAT_API DucatBagDraft *ducat_bag_draft_choose (DucatBagDraft *self, DucatBagStep *root,
                                                 const char *path, DucatCoins *test,
                                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DucatBagDraft, ducat_bag_draft_unref)

G_END_DECLS
