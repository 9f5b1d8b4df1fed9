/* JsonGenerator's text, laid out again: on its own it gives every number a line, or none a space.
 */

#include "store/pf-json.h"

/* Copies the string at @at and returns its end. The generator lets some control characters through,
 * and in 1.6 one of them, U+001F, makes invalid JSON. */
static const char *
copy_string (GString *out, const char *at)
{
  g_string_append_c (out, *at++);
  for (; *at != '"'; at = g_utf8_next_char (at))
    {
      if (*at == '\\')
        g_string_append_c (out, *at++);
      if (g_unichar_iscntrl (g_utf8_get_char (at)))
        g_string_append_printf (out, "\\u%04x", g_utf8_get_char (at));
      else
        g_string_append_len (out, at, g_utf8_next_char (at) - at);
    }
  g_string_append_c (out, *at++);
  return at;
}

/* Likewise for a number. The generator writes 0.1 with 17 digits, and in 1.6 1e300 as 1e+300.0. */
static const char *
copy_number (GString *out, const char *at)
{
  gsize length = strspn (at, "+-.0123456789e");
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double value;

  if (strspn (at, "-0123456789") == length)
    {
      g_string_append_len (out, at, (gssize) length);
      return at + length;
    }

  value = g_ascii_strtod (at, NULL);
  if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", value), NULL) != value)
    g_ascii_dtostr (text, sizeof text, value);
  g_string_append_printf (out, strpbrk (text, ".e") != NULL ? "%s" : "%s.0", text);
  return at + length;
}

static void
start_line (GString *out, guint depth)
{
  g_string_append_printf (out, "\n%*s", (int) depth * 2, "");
}

static gboolean
is_opener (char c)
{
  return c == '[' || c == '{';
}

static gboolean
is_closer (char c)
{
  return c == ']' || c == '}';
}

char *
pf_json_print (JsonNode *node, guint spread)
{
  g_autofree char *generated = json_to_string (node, FALSE);
  g_autofree char *text = g_utf8_make_valid (generated, -1);
  GString *out = g_string_new (NULL);
  guint depth = 0;

  for (const char *at = text; *at != '\0';)
    if (*at == '"')
      at = copy_string (out, at);
    else if (*at == '-' || g_ascii_isdigit (*at))
      at = copy_number (out, at);
    else
      {
        char c = *at++;

        if (is_closer (c) && --depth < spread && !is_opener (at[-2]))
          start_line (out, depth);
        g_string_append_c (out, c);
        depth += is_opener (c);
        if (depth <= spread && (c == ',' || (is_opener (c) && !is_closer (*at))))
          start_line (out, depth);
        else if (c == ',' || c == ':')
          g_string_append_c (out, ' ');
      }
  return g_string_free (out, FALSE);
}

char *
pf_json_print_object (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return pf_json_print (node, 0);
}
