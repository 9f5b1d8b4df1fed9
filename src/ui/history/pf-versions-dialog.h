/* The versions of a match side by side, with what each has that the others lack, and a choice. */

#pragma once

#include <gtk/gtk.h>

#include "model/library/pf-library.h"

/* Reads the files of @item, and then shows them over the window of @owner. */
void pf_versions_dialog_show (GtkWidget *owner, PfLibrary *library, PfLibraryItem *item);
