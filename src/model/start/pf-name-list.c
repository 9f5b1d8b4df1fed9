#include "model/start/pf-name-list.h"

#define SEPARATOR "[,;\\t\\r\\n，、；\\x{2028}]"
#define LAST_AND "(" SEPARATOR "[^,;\\n]*?)\\s*(?<!\\S)and\\s+(?=[^,;\\n]+\\s*$)"
#define BULLET_AND_NAME "^\\s*(?:[-–*•·]\\s+|•|\\d+[.)．）](?!\\d))?\\s*(\\S.*?)\\s*$"

GStrv
pf_name_list_split (const char *text)
{
  g_autoptr (GRegex) last_and = g_regex_new (LAST_AND, 0, 0, NULL);
  g_autoptr (GRegex) item = g_regex_new (BULLET_AND_NAME, 0, 0, NULL);
  g_autofree char *list = g_regex_replace (last_and, text, -1, 0, "\\1,", 0, NULL);
  g_auto (GStrv) parts = g_regex_split_simple (SEPARATOR, list != NULL ? list : text, 0, 0);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autoptr (GMatchInfo) found = NULL;
      g_autofree char *name =
          g_regex_match (item, parts[i], 0, &found) ? g_match_info_fetch (found, 1) : NULL;

      if (name != NULL)
        g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}
