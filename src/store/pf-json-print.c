#include "store/pf-json.h"

static void print_node (GString *out, JsonNode *node, guint depth, guint spread);

static void
print_string (GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_string_append_c (out, '"');
  for (const char *p = valid; *p != '\0'; p++)
    if (*p == '"' || *p == '\\')
      g_string_append_printf (out, "\\%c", *p);
    else if ((guchar) *p < ' ')
      g_string_append_printf (out, "\\u%04x", (guint) *p);
    else
      g_string_append_c (out, *p);
  g_string_append_c (out, '"');
}

/* The short form if it reads back as the same number, and always with the look of a fraction. */
static void
print_double (GString *out, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", value), NULL) != value)
    g_ascii_dtostr (text, sizeof text, value);
  g_string_append (out, text);
  if (strpbrk (text, ".e") == NULL)
    g_string_append (out, ".0");
}

static void
start_line (GString *out, guint depth)
{
  g_string_append_printf (out, "\n%*s", (int) depth * 2, "");
}

static void
start_item (GString *out, guint index, guint depth, guint spread)
{
  if (index > 0)
    g_string_append (out, depth < spread ? "," : ", ");
  if (depth < spread)
    start_line (out, depth + 1);
}

static void
print_object (GString *out, JsonObject *object, guint depth, guint spread)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *value;
  guint count = 0;

  g_string_append_c (out, '{');
  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &value))
    {
      start_item (out, count++, depth, spread);
      print_string (out, name);
      g_string_append (out, ": ");
      print_node (out, value, depth + 1, spread);
    }
  if (count > 0 && depth < spread)
    start_line (out, depth);
  g_string_append_c (out, '}');
}

static void
print_array (GString *out, JsonArray *array, guint depth, guint spread)
{
  guint length = json_array_get_length (array);

  g_string_append_c (out, '[');
  for (guint i = 0; i < length; i++)
    {
      start_item (out, i, depth, spread);
      print_node (out, json_array_get_element (array, i), depth + 1, spread);
    }
  if (length > 0 && depth < spread)
    start_line (out, depth);
  g_string_append_c (out, ']');
}

static void
print_node (GString *out, JsonNode *node, guint depth, guint spread)
{
  GType type = json_node_get_value_type (node);

  if (JSON_NODE_HOLDS_OBJECT (node))
    print_object (out, json_node_get_object (node), depth, spread);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    print_array (out, json_node_get_array (node), depth, spread);
  else if (type == G_TYPE_STRING)
    print_string (out, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    g_string_append_printf (out, "%" G_GINT64_FORMAT, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    print_double (out, json_node_get_double (node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (out, json_node_get_boolean (node) ? "true" : "false");
  else
    g_string_append (out, "null");
}

char *
pf_json_print (JsonNode *node, guint spread)
{
  GString *out = g_string_new (NULL);

  print_node (out, node, 0, spread);
  return g_string_free (out, FALSE);
}

char *
pf_json_print_object (JsonObject *object)
{
  GString *out = g_string_new (NULL);

  print_object (out, object, 0, 0);
  return g_string_free (out, FALSE);
}
