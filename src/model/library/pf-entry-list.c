#include "model/library/pf-entry-list.h"

#include "model/library/pf-search.h"

static gboolean
holds (GListStore *list, guint position, gpointer entry)
{
  g_autoptr (PfEntry) held = g_list_model_get_item (G_LIST_MODEL (list), position);

  return held == entry;
}

void
pf_entry_list_update (GListStore *list, PfLibrary *library, const char *query, gboolean deleted)
{
  const GPtrArray *entries = pf_library_get_entries (library);
  g_autoptr (PfSearch) search = pf_search_new (query);
  g_autoptr (GPtrArray) found = g_ptr_array_sized_new (entries->len + 1);
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (list));
  guint start = 0;
  guint end;

  for (guint i = 0; i < entries->len; i++)
    if (pf_entry_is_deleted (entries->pdata[i]) == deleted
        && pf_search_finds (search, entries->pdata[i]))
      g_ptr_array_add (found, entries->pdata[i]);

  end = found->len;
  while (start < MIN (end, old_end) && holds (list, start, found->pdata[start]))
    start++;
  for (; start < MIN (end, old_end) && holds (list, old_end - 1, found->pdata[end - 1]); end--)
    old_end--;

  if (start < MAX (end, old_end))
    g_list_store_splice (list, start, old_end - start, found->pdata + start, end - start);
}
