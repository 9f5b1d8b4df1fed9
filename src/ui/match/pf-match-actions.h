/* The "match." actions of PfMatchView, and their shortcuts. Those that concern one line take its
 * index as a "u". */

#pragma once

#include <gtk/gtk.h>

void pf_match_actions_install (GtkWidgetClass *widget_class);

/* They work wherever the focus is in the window, for as long as @view is shown. */
void pf_match_actions_add_shortcuts (GtkWidget *view);
