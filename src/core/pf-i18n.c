#include "config.h"

#include "core/pf-i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

void
pf_i18n_init (void)
{
  const char *folder = g_getenv ("PINFALL_LOCALEDIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : PF_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
