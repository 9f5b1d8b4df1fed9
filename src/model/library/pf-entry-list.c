#include "model/library/pf-entry-list.h"

#include "model/library/pf-search.h"

/* Both @list and the entries that are put into it are in the library's order. */
static void
put (GListStore *list, guint position, PfEntry *entry)
{
  for (;; g_list_store_remove (list, position))
    {
      g_autoptr (PfEntry) held = g_list_model_get_item (G_LIST_MODEL (list), position);

      if (held == entry)
        return;
      if (held == NULL || pf_entry_compare (held, entry) > 0)
        break;
    }
  g_list_store_insert (list, position, entry);
}

guint
pf_entry_list_update (
    GListStore *list, PfLibrary *library, const char *query, gboolean deleted, guint limit)
{
  const GPtrArray *entries = pf_library_get_entries (library);
  g_autoptr (PfSearch) search = pf_search_new (query);
  guint n_matches = 0;
  guint n_listed = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      PfEntry *entry = entries->pdata[i];

      if (pf_entry_is_deleted (entry) != deleted || !pf_search_finds (search, entry))
        continue;
      if (n_listed < limit)
        put (list, n_listed++, entry);
      n_matches += pf_entry_get_summary (entry) != NULL;
    }

  g_list_store_splice (list, n_listed, g_list_model_get_n_items (G_LIST_MODEL (list)) - n_listed,
                       NULL, 0);
  return n_matches;
}
