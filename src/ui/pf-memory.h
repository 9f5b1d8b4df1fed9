/* Gives freed memory back to the system. */

#pragma once

#include <gtk/gtk.h>

/* Does so soon after a paint, for as long as @view is shown. Without a graphics card each frame
 * takes a buffer as large as the window, and malloc keeps it for the next. That serves the sheet,
 * where a ball must not wait for fresh pages; a view that is only looked at can do without. */
void pf_memory_release_while_shown (GtkWidget *view);
