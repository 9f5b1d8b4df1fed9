#include "ui/compat/pf-portal.h"

#include <glib/gi18n.h>

gboolean
pf_portal_is_required (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* A portal's version can be read only while a back end serves it. */
static void
on_proxy_ready (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GDBusProxy) proxy = g_dbus_proxy_new_for_bus_finish (result, NULL);
  g_autoptr (GVariant) version =
      proxy != NULL ? g_dbus_proxy_get_cached_property (proxy, "version") : NULL;

  if (version != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_new_error (
        task, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
        _ ("This desktop gives Pinfall no way to reach files and printers. Install the packages "
           "“xdg-desktop-portal” and “xdg-desktop-portal-gtk”, then log out and in again."));
}

void
pf_portal_find (const char *interface, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  if (pf_portal_is_required ())
    g_dbus_proxy_new_for_bus (G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_CONNECT_SIGNALS, NULL,
                              "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                              interface, NULL, on_proxy_ready, g_steal_pointer (&task));
  else
    g_task_return_boolean (task, TRUE);
}

gboolean
pf_portal_find_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
