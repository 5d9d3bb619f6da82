/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ducat-work.h"

struct _DucatWork
{
  GObject parent_instance;

  DucatDocument *document;
  GFile **file; /* a counted box */
};

G_DEFINE_FINAL_TYPE (DucatWork, ducat_work, G_TYPE_OBJECT)

static DucatWork *
create (DucatDocument *document, GFile **file)
{
  DucatWork *self = g_object_new (DUCAT_TYPE_WORK, NULL);

  self->document = g_object_ref (document);
  self->file = file;
  return self;
}

DucatWork *
ducat_work_new (DucatDocument *document, GFile *file)
{
  DucatWork *self = create (document, g_atomic_rc_box_new0 (GFile *));

  ducat_work_set_file (self, file);
  return self;
}

DucatWork *
ducat_work_with_document (DucatWork *self, DucatDocument *document)
{
  return create (document, g_atomic_rc_box_acquire (self->file));
}

DucatDocument *
ducat_work_get_document (DucatWork *self)
{
  return self->document;
}

GFile *
ducat_work_get_file (DucatWork *self)
{
  return *self->file;
}

void
ducat_work_set_file (DucatWork *self, GFile *file)
{
  g_set_object (self->file, file);
}

static void
clear_file (gpointer file)
{
  g_clear_object ((GFile **) file);
}

static void
ducat_work_finalize (GObject *object)
{
  DucatWork *self = DUCAT_WORK (object);

  g_object_unref (self->document);
  g_atomic_rc_box_release_full (self->file, clear_file);

  G_OBJECT_CLASS (ducat_work_parent_class)->finalize (object);
}

static void
ducat_work_class_init (DucatWorkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ducat_work_finalize;
}

static void
ducat_work_init (DucatWork *self)
{
}
