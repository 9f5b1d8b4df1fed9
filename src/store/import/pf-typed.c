#include "store/import/pf-typed.h"

#include <glib/gi18n.h>

#include "core/pf-notation-words.h"
#include "core/pf-notation.h"
#include "store/import/pf-cell.h"
#include "store/import/pf-header.h"

#define MOST_DATE_BYTES 48

/* Before a colon, these are no bowler's name. */
static const char remarks[] = "total totals series average time note notes lane lanes 合计 合計 "
                              "总分 總分 平均 时间 時間 备注 備註";

typedef struct
{
  PfImportRecords *entries;
  PfImportRecord heading; /* what the lines above have said */
  gboolean dated;         /* whether any of them gave a date */
  gboolean found;         /* whether any looked like a game */
} Reader;

/* The colon after a name, and not the one in a time of day. */
static char *
find_colon (char *text)
{
  for (char *p = text; *p != '\0'; p++)
    if (g_str_has_prefix (p, "：")
        || (*p == ':' && !(p > text && g_ascii_isdigit (p[-1]) && pf_loose_time_read (text) != 0)))
      return p;
  return NULL;
}

static gboolean
read_place (Reader *self, char *text, GError **error)
{
  const char *place;

  text += strspn (text, " \t,;-@");
  place =
      pf_text_tidy (text + (g_str_has_prefix (text, "at ") ? 3 : 0), PF_MAX_TITLE_LENGTH, error);
  if (place != NULL)
    self->heading.place = place;
  return place != NULL;
}

/* Takes the longest date that @text starts with, and returns what follows it, or NULL. */
static char *
read_date (Reader *self, char *text)
{
  for (gsize length = strnlen (text, MOST_DATE_BYTES); length > 0; length--)
    if (strchr (" \t,;", text[length]) != NULL || g_str_has_prefix (text + length, "，"))
      {
        g_autofree char *date = g_strndup (text, length);

        if (pf_import_records_read_date (self->entries, &self->heading, date, NULL))
          {
            self->heading.game = 0;
            self->dated = TRUE;
            return text + length + (g_str_has_prefix (text + length, "，") ? strlen ("，") : 0);
          }
      }
  return NULL;
}

/* A new date starts afresh, but a place or a title may stand above the first. */
static gboolean
read_date_line (Reader *self, char *text, GError **error)
{
  gboolean first = !self->dated;
  char *rest = pf_cell_has_digit (text) ? read_date (self, text) : NULL;

  if (rest == NULL)
    return FALSE;
  if (!first)
    self->heading.place = self->heading.title = g_intern_static_string ("");
  if (*rest != '\0')
    read_place (self, rest, error);
  return TRUE;
}

static gboolean
add_entry (Reader *self, const PfImportRecord *entry, GError **error)
{
  if (entry->date_text == NULL)
    return pf_fail (error, PF_ERROR_INVALID,
                    _ ("The date is missing. Put one such as 2026-06-30 on a line above."));

  pf_import_records_count_texts (self->entries, entry);
  pf_import_records_add (self->entries, entry);
  return TRUE;
}

/* Whether @words are the totals of games: numbers, of which one is too long for a frame. */
static gboolean
are_totals (GStrv words, const PfRules *rules, gboolean are_marks)
{
  guint highest = 0;
  guint count = 0;

  for (; words[count] != NULL; count++)
    {
      guint total;

      if (!pf_cell_read_number (words[count], &total, NULL))
        return FALSE;
      highest = MAX (highest, total);
    }
  if (count == 1)
    return !are_marks ? highest < 1000 : highest >= 100 && rules->n_balls == 2;
  return highest >= 100 && highest < 1000 && count < rules->n_frames
         && (!are_marks || rules->n_balls == 2);
}

static gboolean
add_totals (Reader *self, PfImportRecord *entry, GStrv words, GError **error)
{
  for (; *words != NULL; words++)
    {
      guint total;

      if (!pf_cell_read_number (*words, &total, error)
          || !pf_line_set_total (&entry->line, total, error) || !add_entry (self, entry, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_marks (Reader *self, PfImportRecord *entry, const char *marks, const char *sum, GError **error)
{
  guint total;
  PfSlot gap;

  return pf_notation_parse (marks, entry->rules, &entry->line, error)
         && pf_table_entry_check_gaps (entry, &gap, error)
         && (sum == NULL
             || (pf_cell_read_number (sum, &total, error)
                 && pf_table_entry_check_total (entry, total, error)))
         && add_entry (self, entry, error);
}

/* Marks, marks and "= 140", "= 72", or totals. */
static gboolean
read_game (Reader *self, const char *name, char *text, GError **error)
{
  PfImportRecord entry = self->heading;
  char *sum = strchr (text, '=');
  g_auto (GStrv) words = NULL;
  gboolean are_marks;
  guint number;

  if (sum != NULL)
    *sum++ = '\0';
  entry.line = pf_line_new (entry.rules);
  words = pf_notation_split_words (*text != '\0' ? text : sum, error);
  if (words == NULL || !pf_bowler_init (&entry.bowler, name, error))
    return FALSE;
  if (*words == NULL)
    return pf_fail (error, PF_ERROR_INVALID, _ ("The marks are missing."));

  are_marks = pf_notation_parse (text, entry.rules, &(PfLine){ 0 }, NULL);
  if (*text == '\0' || (sum == NULL && are_totals (words, entry.rules, are_marks)))
    return add_totals (self, &entry, words, error);
  if (sum == NULL && words[1] == NULL && pf_cell_read_number (*words, &number, NULL) && number > 10
      && pf_line_set_total (&(PfLine){ entry.rules }, number, NULL))
    return pf_fail (error, PF_ERROR_AMBIGUOUS,
                    _ ("“%u” could be a total or a frame. Write =%u for a total, or put a comma "
                       "between the balls."),
                    number, number);
  return add_marks (self, &entry, text, sum != NULL ? pf_cell_trim (sum) : NULL, error);
}

static gboolean
read_rules (Reader *self, const char *text, GError **error)
{
  const PfRules *rules = pf_cell_read_rules (text, error);

  /* Left out like another bad line, it would have the games below scored by the wrong rules. */
  if (rules != NULL)
    self->heading.rules = rules;
  else
    pf_fail (&self->entries->table->error, PF_ERROR_INVALID, _ ("Line %u: %s"), self->heading.row,
             (*error)->message);
  return rules != NULL;
}

static gboolean
read_title (Reader *self, const char *text, GError **error)
{
  const char *title = pf_text_tidy (text, PF_MAX_TITLE_LENGTH, error);

  if (title != NULL)
    self->heading.title = title;
  return title != NULL;
}

/* The games below a date that is wrong must not fall to the date before it. */
static gboolean
fail_date (Reader *self, const char *text, GError **error)
{
  self->heading.date_text = NULL;
  return pf_import_records_read_date (self->entries, &self->heading, text, error);
}

static gboolean
looks_like_marks (const char *text)
{
  g_auto (GStrv) words = pf_notation_split_words (text, NULL);

  return pf_cell_has_digit (text)
         || (words != NULL && *words != NULL && (*words)[strspn (*words, "X/-FG")] == '\0');
}

static gboolean
read_named_line (Reader *self, const char *name, char *text, GError **error)
{
  PfLabel label = pf_label_read (name);

  switch ((int) pf_role_lookup (name))
    {
    case PF_ROLE_DATE:
      return read_date_line (self, text, error) || fail_date (self, text, error);
    case PF_ROLE_PLACE:
      return read_place (self, text, error);
    case PF_ROLE_TITLE:
      return read_title (self, text, error);
    case PF_ROLE_RULES:
      return read_rules (self, text, error);
    default:
      break;
    }

  if (pf_label_is (&label, remarks) || !looks_like_marks (text))
    {
      pf_import_records_pass_over (self->entries, self->heading.row);
      return TRUE;
    }
  self->found = TRUE;
  return read_game (self, name, text, error);
}

static gboolean
was_meant_as_date (const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    if (strspn (p, "0123456789") >= 4)
      return TRUE;
  return g_ascii_isdigit (*text) || pf_loose_date_resembles (text);
}

/* A line with no name is a heading, a remark, or a game whose colon was forgotten. */
static gboolean
read_plain_line (Reader *self, char *text, GError **error)
{
  const char *last_word = strrchr (text, ' ');
  guint game = pf_header_read_game (text);

  if (game != 0)
    self->heading.game = game;
  else if (read_date_line (self, text, error))
    return TRUE;
  else if (self->dated && was_meant_as_date (text))
    return fail_date (self, text, error);
  else if (self->dated
           && (pf_cell_has_digit (text) || (last_word != NULL && looks_like_marks (last_word))))
    return pf_fail (
        error, PF_ERROR_INVALID,
        _ ("This is neither a date nor a game. Put a colon after the name, as in “Ann: X 7/ 9-”."));
  else
    pf_import_records_pass_over (self->entries, self->heading.row);
  return TRUE;
}

static void
read_line (Reader *self, char *text)
{
  g_autoptr (GError) error = NULL;
  guint start = self->entries->list->len;
  char *colon = find_colon (text);
  char *rest = NULL;

  if (colon != NULL)
    {
      rest = pf_cell_trim (g_utf8_next_char (colon));
      *colon = '\0';
    }
  if (rest != NULL && *rest != '\0')
    read_named_line (self, text, rest, &error);
  else
    read_plain_line (self, pf_cell_trim (text), &error);

  pf_import_records_count_texts (self->entries, &self->heading);
  if (error == NULL)
    return;
  g_array_set_size (self->entries->list, start);
  pf_import_records_refuse (self->entries, self->heading.row, NULL, error->message);
}

gboolean
pf_typed_read (PfImportRecords *entries, const char *text)
{
  g_autoptr (GString) line = g_string_new (NULL);
  Reader reader = { entries, pf_import_records_start (entries, 1) };

  if (strchr (text, ':') == NULL && strstr (text, "：") == NULL)
    return FALSE;

  for (; *text != '\0' && entries->table->error == NULL; reader.heading.row++)
    {
      gsize length = strcspn (text, "\r\n");
      char *trimmed = pf_cell_trim (
          g_string_append_len (g_string_truncate (line, 0), text, (gssize) length)->str);

      if (*trimmed != '\0' && *trimmed != '#')
        read_line (&reader, trimmed);
      text += length;
      text += (text[0] != '\0') + (text[0] == '\r' && text[1] == '\n');
    }

  if (reader.found)
    entries->table->relevant |= PF_QUESTION_RULES;
  return reader.found || entries->table->error != NULL;
}
