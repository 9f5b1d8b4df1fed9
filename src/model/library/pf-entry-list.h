/* The entries that a search finds, in a list model for a view. */

#pragma once

#include "model/library/pf-library.h"

/* Makes @list hold those entries of @library that @query finds: the @deleted ones, or else the
 * others. It touches only the stretch that differs, so that a view keeps its place. */
void
pf_entry_list_update (GListStore *list, PfLibrary *library, const char *query, gboolean deleted);
