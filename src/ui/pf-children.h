/* For widgets that lay out their own children. */

#pragma once

#include <gtk/gtk.h>

/* Allocates @child there, or a little more if its style asks for it. */
void pf_place (GtkWidget *child, int x, int y, int width, int height);

/* Makes @child the last child of @parent, gives it @class unless that is NULL, and returns it. */
GtkWidget *pf_adopt (gpointer parent, GtkWidget *child, const char *class);

/* For the dispose function of @parent. */
void pf_unparent_children (gpointer parent);
