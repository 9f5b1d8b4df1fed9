#include "ui/pf-memory.h"

#include <malloc.h>

#define DELAY_MS 1000

static guint release_source;

static void
release (gpointer data)
{
  release_source = 0;
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static void
on_painted (GtkWidget *view)
{
  if (release_source == 0)
    release_source = g_timeout_add_once (DELAY_MS, release, NULL);
}

static void
on_map (GtkWidget *view)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (view), "after-paint",
                            G_CALLBACK (on_painted), view);
}

static void
on_unmap (GtkWidget *view)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (view), on_painted, view);
}

void
pf_memory_release_while_shown (GtkWidget *view)
{
  g_signal_connect (view, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (view, "unmap", G_CALLBACK (on_unmap), NULL);
}
