/* Whether the desktop has the portal that a dialog needs. GTK does not always say when it has not.
 */

#pragma once

#include <gio/gio.h>

/* TRUE in a sandbox, where files and printers are reached through portals alone. */
gboolean pf_portal_is_required (void);

/* Looks for the portal with this D-Bus @interface, if one is required. */
void pf_portal_find (const char *interface, GAsyncReadyCallback callback, gpointer data);

/* FALSE if it is required and missing. @error then tells the user what to install. */
gboolean pf_portal_find_finish (GAsyncResult *result, GError **error);
