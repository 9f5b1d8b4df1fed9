/* The preferences window. */

#pragma once

#include <gtk/gtk.h>

void pf_preferences_present (GtkWindow *parent, GSettings *settings);
