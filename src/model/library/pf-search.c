#include "model/library/pf-search.h"

#include "core/pf-date.h"

/* A set of the query's words. Any beyond its size are ignored. */
typedef guint32 Words;
#define MAX_WORDS 31

struct _PfSearch
{
  GStrv words;
  Words all;

  /* The same few names, places and days come up again and again, so each is looked at once. */
  GHashTable *by_text; /* interned string → Words */
  GHashTable *by_day;  /* Julian day → Words */
};

static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *parts = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);
  g_autofree char *folded = g_utf8_casefold (parts, -1);
  GString *plain = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_ismark (c))
        g_string_append_unichar (plain, c == 0x2019 ? '\'' : c);
    }
  return g_strstrip (g_string_free (plain, FALSE));
}

PfSearch *
pf_search_new (const char *query)
{
  g_autofree char *folded = fold (query);
  PfSearch *self = g_new0 (PfSearch, 1);

  self->words = g_strsplit_set (folded, " ,\t", -1);
  for (guint i = 0; i < MAX_WORDS && self->words[i] != NULL; i++)
    if (*self->words[i] != '\0')
      self->all |= 1U << i;
  self->by_text = g_hash_table_new (NULL, NULL);
  self->by_day = g_hash_table_new (NULL, NULL);
  return self;
}

void
pf_search_free (PfSearch *self)
{
  g_strfreev (self->words);
  g_hash_table_unref (self->by_text);
  g_hash_table_unref (self->by_day);
  g_free (self);
}

static gboolean
is_short_number (const char *word)
{
  return strlen (word) <= 2 && word[strspn (word, "0123456789")] == '\0';
}

/* The 6 of "June 6" is neither the end of 2026 nor the beginning of 60. */
static gboolean
contains (const char *text, const char *word)
{
  for (const char *at = strstr (text, word); at != NULL; at = strstr (at + 1, word))
    if (!(g_ascii_isdigit (*word) && at > text && g_ascii_isdigit (at[-1]))
        && !(is_short_number (word) && g_ascii_isdigit (at[strlen (word)])))
      return TRUE;
  return FALSE;
}

/* In a date in figures a lone number could be the day, the month or the year, so it is none. */
static Words
find_in_text (PfSearch *self, const char *text, gboolean figures)
{
  g_autofree char *folded = fold (text);
  Words found = 0;

  for (guint i = 0; self->all >> i != 0; i++)
    if (self->all >> i & 1 && !(figures && is_short_number (self->words[i]))
        && contains (folded, self->words[i]))
      found |= 1U << i;
  return found;
}

static Words
find_in_interned (PfSearch *self, const char *text)
{
  gpointer found;

  if (!g_hash_table_lookup_extended (self->by_text, text, NULL, &found))
    {
      found = GUINT_TO_POINTER (find_in_text (self, text, FALSE));
      g_hash_table_insert (self->by_text, (gpointer) text, found);
    }
  return GPOINTER_TO_UINT (found);
}

static Words
find_in_date (PfSearch *self, const GDate *date)
{
  gpointer day = GUINT_TO_POINTER (g_date_get_julian (date));
  gpointer found;

  if (!g_hash_table_lookup_extended (self->by_day, day, NULL, &found))
    {
      g_autofree char *words = pf_date_format_long (date);
      char figures[128] = "";

      g_date_strftime (figures, sizeof figures, "%F %x", date);
      found =
          GUINT_TO_POINTER (find_in_text (self, words, FALSE) | find_in_text (self, figures, TRUE));
      g_hash_table_insert (self->by_day, day, found);
    }
  return GPOINTER_TO_UINT (found);
}

gboolean
pf_search_finds (PfSearch *self, PfLibraryItem *entry)
{
  const PfSummary *summary = pf_library_item_get_summary (entry);
  Words found;

  if (self->all == 0)
    return TRUE;
  if (summary == NULL)
    return find_in_text (self, pf_library_item_get_problem (entry), FALSE) == self->all;

  found = find_in_interned (self, summary->title) | find_in_interned (self, summary->place);
  for (guint i = 0; i < summary->n_bowlers; i++)
    found |= find_in_interned (self, summary->bowlers[i].name)
             | find_in_interned (self, summary->bowlers[i].team);
  return found == self->all || (found | find_in_date (self, &summary->date)) == self->all;
}

gboolean
pf_search_begins_word (const char *prefix, const char *name)
{
  g_autofree char *start = fold (prefix);
  g_autofree char *text = fold (name);
  gunichar before = ' ';

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      if ((!g_unichar_isalnum (before) || g_unichar_iswide (before)) && g_str_has_prefix (p, start))
        return TRUE;
      before = g_utf8_get_char (p);
    }
  return FALSE;
}
