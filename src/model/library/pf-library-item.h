/* One file of the library as it was when it was read: a match in summary, or why it is none. An
 * entry never changes; a file that does gets a new one. */

#pragma once

#include <glib-object.h>

#include "core/stats/pf-summary.h"

#define PF_TYPE_LIBRARY_ITEM (pf_library_item_get_type ())
G_DECLARE_FINAL_TYPE (PfLibraryItem, pf_library_item, PF, LIBRARY_ITEM, GObject)

/* Reads @path, and so blocks. NULL if there is no such file. */
PfLibraryItem *pf_library_item_read (const char *path, gboolean deleted);

const char *pf_library_item_get_path (PfLibraryItem *self);

/* NULL if the file cannot be read. */
const PfSummary *pf_library_item_get_summary (PfLibraryItem *self);

/* The file's name and what is wrong with it, or NULL if nothing is. */
const char *pf_library_item_get_problem (PfLibraryItem *self);

/* Whether the file lies among the deleted matches. */
gboolean pf_library_item_is_deleted (PfLibraryItem *self);

gboolean pf_library_item_same_contents (PfLibraryItem *a, PfLibraryItem *b);

/* Unreadable files first, where they are seen, and then the newest match. */
int pf_library_item_compare (PfLibraryItem *a, PfLibraryItem *b);
