/* GLib leaks its table of interned strings on purpose each time that it grows. build-aux/fuzz links
 * the project's calls to these stand-ins, so that any leak reported is a reader's. */

#include <glib.h>

GQuark __wrap_g_quark_from_string (const char *string);
const char *__wrap_g_quark_to_string (GQuark quark);
const char *__wrap_g_intern_string (const char *string);
const char *__wrap_g_intern_static_string (const char *string);

static GHashTable *quarks;
static GPtrArray *strings;

GQuark
__wrap_g_quark_from_string (const char *string)
{
  if (quarks == NULL)
    {
      quarks = g_hash_table_new (g_str_hash, g_str_equal);
      strings = g_ptr_array_new ();
    }
  if (!g_hash_table_contains (quarks, string))
    {
      char *copy = g_strdup (string);

      g_ptr_array_add (strings, copy);
      g_hash_table_insert (quarks, copy, GUINT_TO_POINTER (strings->len));
    }
  return GPOINTER_TO_UINT (g_hash_table_lookup (quarks, string));
}

const char *
__wrap_g_quark_to_string (GQuark quark)
{
  return strings->pdata[quark - 1];
}

const char *
__wrap_g_intern_string (const char *string)
{
  return __wrap_g_quark_to_string (__wrap_g_quark_from_string (string));
}

const char *
__wrap_g_intern_static_string (const char *string)
{
  return __wrap_g_intern_string (string);
}
