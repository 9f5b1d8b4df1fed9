/* For widgets that manage their own children. */

#pragma once

#include <gtk/gtk.h>

/* Allocates @child there, or a little more if its style asks for it. */
void pf_place (GtkWidget *child, int x, int y, int width, int height);

/* Makes @child the last child of @parent, gives it @class unless that is NULL, and returns it. */
GtkWidget *pf_adopt (gpointer parent, GtkWidget *child, const char *class);

/* For the dispose function of @parent. */
void pf_unparent_children (gpointer parent);

/* The focus function of an AdwBin that has a grab_focus function. GTK's own would call that when
 * Tab comes in, and so pass over all that lies on one side of its target. */
gboolean pf_focus_only_child (GtkWidget *bin, GtkDirectionType direction);

/* Gives @button its @menu, whose widgets are made only when it is opened. */
void pf_menu_button_set_lazily (GtkMenuButton *button, GMenuModel *menu);
