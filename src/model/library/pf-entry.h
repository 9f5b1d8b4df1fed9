/* One file of the library as it was when it was read: a match in summary, or why it is none. An
 * entry never changes; a file that does gets a new one. */

#pragma once

#include <glib-object.h>

#include "core/stats/pf-summary.h"

#define PF_TYPE_ENTRY (pf_entry_get_type ())
G_DECLARE_FINAL_TYPE (PfEntry, pf_entry, PF, ENTRY, GObject)

/* Reads @path, and so blocks. NULL if there is no such file. */
PfEntry *pf_entry_read (const char *path, gboolean deleted);

const char *pf_entry_get_path (PfEntry *self);

/* NULL if the file cannot be read. */
const PfSummary *pf_entry_get_summary (PfEntry *self);

/* The file's name and what is wrong with it, or NULL if nothing is. */
const char *pf_entry_get_problem (PfEntry *self);

/* Whether the file lies among the deleted matches. */
gboolean pf_entry_is_deleted (PfEntry *self);

gboolean pf_entry_same_contents (PfEntry *a, PfEntry *b);

/* Unreadable files first, where they are seen, and then the newest match. */
int pf_entry_compare (PfEntry *a, PfEntry *b);
