/* A library in a folder of its own, and short ways to fill it, change it and ask it. Paths and
 * names that are returned are interned. */

#pragma once

#include "model/library/pf-item-list.h"
#include "store/pf-folder.h"
#include "support/pf-test.h"

typedef struct
{
  char *folder;
  PfLibrary *library;
  GString *signals;
  gboolean done;
  char *outcome;
  GError *error;
} Fixture;

/* Takes @match. */
const char *store (Fixture *self, PfMatch *match);

const char *add (Fixture *self, const char *date, const char *games);

const char *write_file (Fixture *self, const char *name, const char *text);

void load (Fixture *self);

guint count (Fixture *self);

int average (Fixture *self, const char *name);

const char *delete_match (Fixture *self, const char *path);

const char *restore_match (Fixture *self, const char *path);

const char *rename_bowler (Fixture *self, const char *from, const char *to);

/* @expected has the day of the month of each entry found, or ! for one that cannot be read. */
void assert_listed (Fixture *self, const char *query, gboolean deleted, const char *expected);

void assert_suggested (Fixture *self, const char *prefix, guint limit, const char *expected);

void add_test (const char *path, void (*test) (Fixture *, gconstpointer));
