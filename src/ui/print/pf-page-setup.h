/* The paper that the user last chose, kept in the page-setup key. Each kind of sheet has its own
 * orientation. */

#pragma once

#include <gtk/gtk.h>

#include "render/paper/pf-paper.h"

/* At first this is the locale's paper. It is upright. Free with g_object_unref(). */
GtkPageSetup *pf_page_setup_load (GSettings *settings);

/* Automatic until the user has chosen one for @kind. */
PfOrientation pf_page_setup_load_orientation (GSettings *settings, PfPrintJobKind kind);

/* Keeps the paper of @setup for all sheets, and @orientation for those of @kind. */
void pf_page_setup_save (GtkPageSetup *setup,
                         GSettings *settings,
                         PfPrintJobKind kind,
                         PfOrientation orientation);

PfOrientation pf_page_setup_get_orientation (GtkPageSetup *setup);

/* The margin is the widest of those in @setup and Pinfall's own. */
PfPageFormat pf_page_setup_get_format (GtkPageSetup *setup);
