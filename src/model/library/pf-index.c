#include "model/library/pf-index.h"

void
pf_index_init (PfIndex *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->by_path = g_hash_table_new (g_str_hash, g_str_equal);
  self->by_id = g_hash_table_new (NULL, NULL);
}

void
pf_index_clear (PfIndex *self)
{
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_path);
  g_ptr_array_unref (self->items);
}

static gpointer
get_id (PfLibraryItem *item)
{
  const PfSummary *summary = pf_library_item_get_summary (item);

  return summary != NULL && !pf_library_item_is_deleted (item) ? (gpointer) summary->id : NULL;
}

static void
add_missing (GPtrArray *paths, GHashTable *listed, PfLibraryItem *known)
{
  for (const char *const *path = known != NULL ? pf_library_item_get_paths (known) : NULL;
       path != NULL && *path != NULL; path++)
    if (g_hash_table_add (listed, (gpointer) *path))
      g_ptr_array_add (paths, g_strdup (*path));
}

gboolean
pf_index_complete (PfIndex *self, GPtrArray *paths, const GPtrArray *items)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_read = paths->len;

  for (guint i = 0; i < n_read; i++)
    g_hash_table_add (listed, paths->pdata[i]);
  for (guint i = 0; i < n_read; i++)
    add_missing (paths, listed, g_hash_table_lookup (self->by_path, paths->pdata[i]));
  for (guint i = 0; i < items->len; i++)
    add_missing (paths, listed, g_hash_table_lookup (self->by_id, get_id (items->pdata[i])));
  return paths->len > n_read;
}

/* Where @item is, or belongs. */
static guint
find_position (PfIndex *self, PfLibraryItem *item)
{
  guint low = 0;
  guint high = self->items->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (pf_library_item_compare (self->items->pdata[middle], item) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
count_change (PfIndex *self, PfLibraryItem *item)
{
  if (get_id (item) != self->latest_id)
    self->revision_before = self->revision;
  self->latest_id = get_id (item);
  self->revision++;
}

static void
insert (PfIndex *self, PfLibraryItem *item)
{
  count_change (self, item);
  for (const char *const *path = pf_library_item_get_paths (item); *path != NULL; path++)
    g_hash_table_insert (self->by_path, (gpointer) *path, item);
  if (get_id (item) != NULL)
    g_hash_table_insert (self->by_id, get_id (item), item);
  g_ptr_array_insert (self->items, (int) find_position (self, item), g_object_ref (item));
}

static void
drop (PfIndex *self, PfLibraryItem *item)
{
  count_change (self, item);
  for (const char *const *path = pf_library_item_get_paths (item); *path != NULL; path++)
    g_hash_table_remove (self->by_path, *path);
  g_hash_table_remove (self->by_id, get_id (item));
  g_ptr_array_remove_index (self->items, find_position (self, item));
}

/* The monitor also reports the library's own work, and then every item is as it was. */
gboolean
pf_index_update (PfIndex *self, const GPtrArray *paths, const GPtrArray *items)
{
  g_autoptr (GHashTable) unchanged = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) fresh = g_ptr_array_new ();
  gboolean dropped = FALSE;

  for (guint i = 0; i < items->len; i++)
    {
      PfLibraryItem *item = items->pdata[i];
      PfLibraryItem *known = g_hash_table_lookup (self->by_path, pf_library_item_get_path (item));

      if (known != NULL && pf_library_item_equal (known, item))
        g_hash_table_add (unchanged, known);
      else
        g_ptr_array_add (fresh, item);
    }

  for (guint i = 0; i < paths->len; i++)
    {
      PfLibraryItem *known = g_hash_table_lookup (self->by_path, paths->pdata[i]);

      if (known != NULL && !g_hash_table_contains (unchanged, known))
        {
          drop (self, known);
          dropped = TRUE;
        }
    }

  for (guint i = 0; i < fresh->len; i++)
    insert (self, fresh->pdata[i]);
  return dropped || fresh->len > 0;
}
