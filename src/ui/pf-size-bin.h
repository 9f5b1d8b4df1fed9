/* Says when its child has to rearrange itself, and meanwhile lets the window be as narrow as a
 * phone whatever the child asks for. The oldest libadwaita has no breakpoints.
 *
 * Properties, both read-only: "narrow", for half a laptop's width, and "tiny", for a phone's. */

#pragma once

#include <adwaita.h>

#define PF_TYPE_SIZE_BIN (pf_size_bin_get_type ())
G_DECLARE_FINAL_TYPE (PfSizeBin, pf_size_bin, PF, SIZE_BIN, AdwBin)

/* Whether @widget is inside a size bin that is tiny. */
gboolean pf_size_bin_is_tiny (GtkWidget *widget);

/* Calls @arrange on @widget when it comes into a size bin, and whenever that changes. */
void pf_size_bin_watch (GtkWidget *widget, void (*arrange) (GtkWidget *widget));

/* An @arrange for a GtkBox that is a row, or a column where that is tiny. */
void pf_size_bin_stack (GtkWidget *box);
