/* For adding things up by key. */

#pragma once

#include <glib.h>

/* The item that @index has for @key, which is first made, as zeros, and put in @items too. */
static inline gpointer
pf_items_find_or_add (GHashTable *index, GPtrArray *items, gconstpointer key, gsize size)
{
  gpointer item = g_hash_table_lookup (index, key);

  if (item == NULL)
    {
      item = g_malloc0 (size);
      g_hash_table_insert (index, (gpointer) key, item);
      g_ptr_array_add (items, item);
    }
  return item;
}
