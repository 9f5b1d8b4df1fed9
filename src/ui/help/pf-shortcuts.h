/* The keyboard shortcuts, and the dialog that lists them. */

#pragma once

#include <gtk/gtk.h>

void pf_shortcuts_install (GtkApplication *application);

void pf_shortcuts_present (GtkWidget *owner);
