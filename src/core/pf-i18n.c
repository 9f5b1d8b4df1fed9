#include "config.h"

#include "core/pf-i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Chinese has a catalog for each script, under the name of one region. */
static const char *
get_stand_in (const char *language)
{
  if (g_str_equal (language, "zh_HK") || g_str_equal (language, "zh_MO"))
    return "zh_TW";
  return g_str_equal (language, "zh_SG") ? "zh_CN" : NULL;
}

/* Through the environment, so that the toolkit and the manual follow too. */
static void
add_stand_ins (void)
{
  const char *const *wanted = g_get_language_names ();
  g_autoptr (GString) list = g_string_new (NULL);
  gboolean added = FALSE;

  for (; *wanted != NULL; wanted++)
    {
      g_string_append_printf (list, "%s:", *wanted);
      if (get_stand_in (*wanted) != NULL)
        {
          g_string_append_printf (list, "%s:", get_stand_in (*wanted));
          added = TRUE;
        }
    }
  if (added)
    g_setenv ("LANGUAGE", g_string_truncate (list, list->len - 1)->str, TRUE);
}

void
pf_i18n_init (void)
{
  const char *folder = g_getenv ("PINFALL_LOCALEDIR");

  add_stand_ins ();
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : PF_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
