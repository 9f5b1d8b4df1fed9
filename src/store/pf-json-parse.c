/* A strict syntax check, after which json-glib can be trusted to build the tree. */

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
} Checker;

static gboolean check_value (Checker *self);

static gboolean
fail_syntax (Checker *self)
{
  return pf_fail (self->error, PF_ERROR_INVALID, "%s",
                  *self->at == '\0' ? _ ("The file ends too early.")
                                    : _ ("This is not valid JSON."));
}

static void
skip_space (Checker *self)
{
  self->at += strspn (self->at, " \t\r\n");
}

static gboolean
accept (Checker *self, const char *text)
{
  gboolean found = *self->at == *text && strncmp (self->at, text, strlen (text)) == 0;

  self->at += found ? strlen (text) : 0;
  return found;
}

static gboolean
accept_digits (Checker *self)
{
  const char *start = self->at;

  while (g_ascii_isdigit (*self->at))
    self->at++;
  return self->at > start;
}

/* The four digits after \u, or 0 if they are malformed. */
static guint
read_code_unit (Checker *self)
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
accept_escape (Checker *self)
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
check_string (Checker *self)
{
  if (!accept (self, "\""))
    return fail_syntax (self);

  while (!accept (self, "\""))
    if ((guchar) *self->at < ' ' || (*self->at++ == '\\' && !accept_escape (self)))
      return fail_syntax (self);
  return TRUE;
}

static gboolean
check_number (Checker *self)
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

  if (self->at == whole_end ? whole_end - start > MAX_DIGITS
                            : !isfinite (g_ascii_strtod (start, NULL)))
    return pf_fail (self->error, PF_ERROR_LIMIT, _ ("This number is too large."));
  return TRUE;
}

/* A string that has been checked, in one spelling however it was escaped. */
static char *
unescape (const char *start, const char *end)
{
  g_autofree char *quoted = g_strndup (start, end - start);
  g_autoptr (JsonNode) node =
      strchr (quoted, '\\') != NULL ? json_from_string (quoted, NULL) : NULL;

  return node != NULL ? json_node_dup_string (node) : g_strndup (start + 1, end - start - 2);
}

static gboolean
check_member_name (Checker *self, GHashTable *seen)
{
  const char *start = self->at;

  if (!check_string (self))
    return FALSE;
  if (!g_hash_table_add (seen, unescape (start, self->at)))
    return pf_fail (self->error, PF_ERROR_AMBIGUOUS, _ ("This member is given twice."));

  skip_space (self);
  return accept (self, ":") || fail_syntax (self);
}

static gboolean
check_container (Checker *self, const char *closer)
{
  g_autoptr (GHashTable) seen =
      *closer == '}' ? g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) : NULL;

  if (++self->depth > PF_JSON_MAX_DEPTH)
    return pf_fail (self->error, PF_ERROR_LIMIT,
                    _ ("The file is nested deeper than the limit of %d."), PF_JSON_MAX_DEPTH);

  skip_space (self);
  for (gboolean first = TRUE; !accept (self, closer); first = FALSE)
    {
      if (!first && !accept (self, ","))
        return fail_syntax (self);
      skip_space (self);
      if ((seen != NULL && !check_member_name (self, seen)) || !check_value (self))
        return FALSE;
    }
  self->depth--;
  return TRUE;
}

static gboolean
check_value (Checker *self)
{
  gboolean valid;

  if (++self->n_values > PF_JSON_MAX_VALUES)
    return pf_fail (self->error, PF_ERROR_LIMIT,
                    _ ("The file holds more values than the limit of %d."), PF_JSON_MAX_VALUES);

  skip_space (self);
  if (accept (self, "{"))
    valid = check_container (self, "}");
  else if (accept (self, "["))
    valid = check_container (self, "]");
  else if (*self->at == '"')
    valid = check_string (self);
  else
    valid = accept (self, "true") || accept (self, "false") || accept (self, "null")
            || check_number (self);

  if (valid)
    skip_space (self);
  return valid;
}

static gboolean
check_text (const char *text, gsize size, GError **error)
{
  Checker checker = { .error = error };
  guint line = 1;

  if (!g_utf8_validate_len (text, size, &checker.at))
    pf_fail (error, PF_ERROR_INVALID, _ ("The text is not valid UTF-8."));
  else
    {
      checker.at = text;
      if (check_value (&checker) && (*checker.at == '\0' || fail_syntax (&checker)))
        return TRUE;
    }

  for (const char *p = text; p < checker.at; p++)
    line += *p == '\n' || (*p == '\r' && p[1] != '\n');
  /* Translators: a place in a file; a sentence that says what is wrong follows. */
  g_prefix_error (error, _ ("Line %u: "), line);
  return FALSE;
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
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (text->len == 0)
    pf_fail (error, PF_ERROR_INVALID, _ ("The file is empty."));
  else if (check_text (text->str, text->len, error)
           && json_parser_load_from_data (parser, text->str, (gssize) text->len, error))
    return json_node_copy (json_parser_get_root (parser));
  return NULL;
}
