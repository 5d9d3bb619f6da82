/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ducat.h"

#define DUCAT_TYPE_WORK (ducat_work_get_type ())

/* A tab's value in the undo history: a document, and the file that it belongs to. Every value that
 * descends from one opening shares that file, so undoing an Open never points Save at the wrong
 * one. */
G_DECLARE_FINAL_TYPE (DucatWork, ducat_work, DUCAT, WORK, GObject)

/* @file may be NULL. */
DucatWork *ducat_work_new (DucatDocument *document, GFile *file);
DucatWork *ducat_work_with_document (DucatWork *self, DucatDocument *document);

DucatDocument *ducat_work_get_document (DucatWork *self);
GFile *ducat_work_get_file (DucatWork *self);
void ducat_work_set_file (DucatWork *self, GFile *file);
