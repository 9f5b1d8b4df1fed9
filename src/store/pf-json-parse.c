/* A strict parser that builds json-glib's tree. JsonParser accepts much that is not JSON and has no
 * limits, and checking the text before handing it over takes half as long again as this. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/pf-error.h"
#include "store/pf-json.h"

#define MAX_DIGITS 18 /* any whole number this long fits 64 bits */

typedef struct
{
  const char *at; /* the text ends in a NUL and holds no other */
  guint depth;
  guint n_values;
  GError **error;
} Parser;

static JsonNode *read_value (Parser *self);

static gboolean
fail_syntax (Parser *self)
{
  return pf_fail (self->error, PF_ERROR_INVALID, "%s",
                  *self->at == '\0' ? _ ("The file ends too early.")
                                    : _ ("This is not valid JSON."));
}

static void
skip_space (Parser *self)
{
  self->at += strspn (self->at, " \t\r\n");
}

static gboolean
accept (Parser *self, const char *text)
{
  gboolean found = *self->at == *text && strncmp (self->at, text, strlen (text)) == 0;

  self->at += found ? strlen (text) : 0;
  return found;
}

static gboolean
accept_digits (Parser *self)
{
  const char *start = self->at;

  while (g_ascii_isdigit (*self->at))
    self->at++;
  return self->at > start;
}

/* The four digits after \u, or 0 if they are malformed. */
static guint
read_code_unit (Parser *self)
{
  guint unit = 0;

  for (guint i = 0; i < 4; i++, self->at++)
    {
      if (!g_ascii_isxdigit (*self->at))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (*self->at);
    }
  return unit;
}

static gboolean
accept_escape (Parser *self)
{
  guint unit;

  if (*self->at != '\0' && strchr ("\"\\/bfnrt", *self->at) != NULL)
    {
      self->at++;
      return TRUE;
    }

  unit = accept (self, "u") ? read_code_unit (self) : 0;
  if ((unit & 0xfc00) == 0xd800)
    return accept (self, "\\u") && (read_code_unit (self) & 0xfc00) == 0xdc00;
  return unit != 0 && (unit & 0xfc00) != 0xdc00;
}

static gboolean
check_string (Parser *self)
{
  if (!accept (self, "\""))
    return fail_syntax (self);

  while (!accept (self, "\""))
    if ((guchar) *self->at < ' ' || (*self->at++ == '\\' && !accept_escape (self)))
      return fail_syntax (self);
  return TRUE;
}

static gboolean
read_number (Parser *self, JsonNode *node)
{
  const char *start = self->at;
  const char *whole_end;

  accept (self, "-");
  if (!accept (self, "0") && !accept_digits (self))
    return fail_syntax (self);

  whole_end = self->at;
  if (accept (self, ".") && !accept_digits (self))
    return fail_syntax (self);
  if (accept (self, "e") || accept (self, "E"))
    {
      if (!accept (self, "+"))
        accept (self, "-");
      if (!accept_digits (self))
        return fail_syntax (self);
    }

  if (self->at == whole_end && whole_end - start <= MAX_DIGITS)
    json_node_init_int (node, g_ascii_strtoll (start, NULL, 10));
  else if (self->at != whole_end && isfinite (g_ascii_strtod (start, NULL)))
    json_node_init_double (node, g_ascii_strtod (start, NULL));
  else
    return pf_fail (self->error, PF_ERROR_LIMIT, _ ("This number is too large."));
  return TRUE;
}

static char *
read_string (Parser *self)
{
  const char *start = self->at;
  g_autofree char *quoted = NULL;
  g_autoptr (JsonNode) node = NULL;

  if (!check_string (self))
    return NULL;
  if (memchr (start, '\\', self->at - start) == NULL)
    return g_strndup (start + 1, self->at - start - 2);

  quoted = g_strndup (start, self->at - start);
  node = json_from_string (quoted, self->error);
  return node != NULL ? json_node_dup_string (node) : NULL;
}

static gboolean
read_member (Parser *self, JsonObject *object)
{
  g_autofree char *name = read_string (self);
  JsonNode *value;

  if (name == NULL)
    return FALSE;
  if (json_object_has_member (object, name))
    return pf_fail (self->error, PF_ERROR_AMBIGUOUS, _ ("This member is given twice."));

  skip_space (self);
  if (!accept (self, ":"))
    return fail_syntax (self);

  value = read_value (self);
  if (value != NULL)
    json_object_set_member (object, name, value);
  return value != NULL;
}

static gboolean
read_element (Parser *self, JsonArray *array)
{
  JsonNode *value = read_value (self);

  if (value != NULL)
    json_array_add_element (array, value);
  return value != NULL;
}

static gboolean
read_container (Parser *self, JsonNode *node, const char *closer)
{
  g_autoptr (JsonObject) object = *closer == '}' ? json_object_new () : NULL;
  g_autoptr (JsonArray) array = object == NULL ? json_array_new () : NULL;

  if (++self->depth > PF_JSON_MAX_DEPTH)
    return pf_fail (self->error, PF_ERROR_LIMIT,
                    _ ("The file is nested deeper than the limit of %d."), PF_JSON_MAX_DEPTH);

  skip_space (self);
  for (gboolean first = TRUE; !accept (self, closer); first = FALSE)
    {
      if (!first && !accept (self, ","))
        return fail_syntax (self);
      skip_space (self);
      if (object != NULL ? !read_member (self, object) : !read_element (self, array))
        return FALSE;
    }
  self->depth--;

  if (object != NULL)
    json_node_init_object (node, object);
  else
    json_node_init_array (node, array);
  return TRUE;
}

static gboolean
read_scalar (Parser *self, JsonNode *node)
{
  g_autofree char *text = NULL;

  if (*self->at == '"')
    {
      text = read_string (self);
      return text != NULL && json_node_init_string (node, text) != NULL;
    }

  if (accept (self, "true"))
    json_node_init_boolean (node, TRUE);
  else if (accept (self, "false"))
    json_node_init_boolean (node, FALSE);
  else if (!accept (self, "null"))
    return read_number (self, node);
  return TRUE;
}

static JsonNode *
read_value (Parser *self)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_NULL);
  gboolean valid;

  if (++self->n_values > PF_JSON_MAX_VALUES)
    {
      pf_fail (self->error, PF_ERROR_LIMIT, _ ("The file holds more values than the limit of %d."),
               PF_JSON_MAX_VALUES);
      return NULL;
    }

  skip_space (self);
  if (accept (self, "{"))
    valid = read_container (self, node, "}");
  else if (accept (self, "["))
    valid = read_container (self, node, "]");
  else
    valid = read_scalar (self, node);
  if (!valid)
    return NULL;

  skip_space (self);
  return g_steal_pointer (&node);
}

static JsonNode *
read_text (const char *text, gsize size, GError **error)
{
  Parser parser = { .error = error };
  g_autoptr (JsonNode) root = NULL;
  guint line = 1;

  if (!g_utf8_validate_len (text, size, &parser.at))
    pf_fail (error, PF_ERROR_INVALID, _ ("The text is not valid UTF-8."));
  else
    {
      parser.at = text;
      root = read_value (&parser);
      if (root != NULL && (*parser.at == '\0' || fail_syntax (&parser)))
        return g_steal_pointer (&root);
    }

  for (const char *p = text; p < parser.at; p++)
    line += *p == '\n' || (*p == '\r' && p[1] != '\n');
  /* Translators: a place in a file; a sentence that says what is wrong follows. */
  g_prefix_error (error, _ ("Line %u: "), line);
  return NULL;
}

/* A NUL-terminated copy without a byte order mark, in UTF-8 if the mark said UTF-16. */
static GString *
decode (const char *data, gsize size)
{
  g_autofree char *converted = NULL;
  gsize length;

  if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    converted = g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, &length, NULL);
  if (converted != NULL)
    return g_string_new_len (converted, (gssize) length);
  if (size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    return g_string_new_len (data + 3, (gssize) size - 3);
  return g_string_new_len (data, (gssize) size);
}

JsonNode *
pf_json_parse (const char *data, gsize size, GError **error)
{
  g_autoptr (GString) text = decode (data, size);

  if (text->len > 0)
    return read_text (text->str, text->len, error);

  pf_fail (error, PF_ERROR_INVALID, _ ("The file is empty."));
  return NULL;
}
