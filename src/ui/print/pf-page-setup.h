/* The paper that the user last chose, kept in the page-setup key. Each kind of sheet has its own
 * orientation. */

#pragma once

#include <gtk/gtk.h>

#include "render/paper/pf-paper.h"

/* At first this is the locale's paper, turned to suit @kind. Free with g_object_unref(). */
GtkPageSetup *pf_page_setup_load (GSettings *settings, PfPrintJobKind kind);

void pf_page_setup_save (GtkPageSetup *setup, GSettings *settings, PfPrintJobKind kind);

gboolean pf_page_setup_is_landscape (GtkPageSetup *setup);

/* The margin is the widest of those in @setup and Pinfall's own. */
PfPageFormat pf_page_setup_get_format (GtkPageSetup *setup);
