#include "store/table/pf-rows.h"

#include <glib/gi18n.h>

#include "store/table/pf-cell.h"
#include "store/table/pf-row-balls.h"

#define MOST_TITLE_ROWS 100

static const char summary_words[] =
    "total totals subtotal grandtotal teamtotal sum average averages avg mean teamaverage series "
    "highgame highscore highest 合计 合計 总计 總計 小计 小計 总分 總分 总和 總和 平均 平均分 "
    "平均值 "
    "最高 最高分 最低 最低分";

/* These could be somebody's name, so they count only where a date should be. */
static const char summary_headings[] = "max min high low best count median summary";

typedef struct
{
  PfEntries *entries;
  PfCsv csv;
  PfColumns *columns;
  int column;    /* the last one looked at, which is to blame for an error */
  PfEntry above; /* the last date and place, for a table that does not repeat them */
  guint n_undated;
  guint first_undated;    /* its index among the entries */
  GHashTable *rules_seen; /* by the text of the cell */
} Reader;

static const char *
look_at (Reader *self, PfField field)
{
  self->column = self->columns->fields[field];
  return pf_csv_get_text (&self->csv, self->column);
}

static gboolean
has_field (const PfColumns *columns, PfField field)
{
  return columns->fields[field] != PF_NO_COLUMN;
}

/* Leaves @number alone if the cell says nothing. */
static gboolean
read_number (Reader *self, PfField field, guint max, guint *number, GError **error)
{
  const char *text = look_at (self, field);

  if (pf_cell_is_absent (text))
    return TRUE;
  return pf_cell_read_number (text, number, error)
         && (*number <= max
             || pf_fail (error, PF_ERROR_LIMIT, _ ("This number can be at most %u."), max));
}

static gboolean
read_text (Reader *self, PfField field, const char **result, GError **error)
{
  const char *text = look_at (self, field);

  if (*text != '\0')
    *result = pf_text_tidy (text, PF_MAX_TITLE_LENGTH, error);
  return *result != NULL;
}

static gboolean
read_rules (Reader *self, PfEntry *entry, GError **error)
{
  const char *text = look_at (self, PF_FIELD_RULES);
  guint no_tap = 0;

  if (*text == '\0')
    self->entries->table->relevant |= PF_QUESTION_RULES;
  else if (g_hash_table_contains (self->rules_seen, text))
    entry->rules = g_hash_table_lookup (self->rules_seen, text);
  else
    {
      entry->rules = pf_cell_read_rules (text, error);
      if (entry->rules == NULL)
        return FALSE;
      g_hash_table_insert (self->rules_seen, g_strdup (text), (gpointer) entry->rules);
    }

  if (!read_number (self, PF_FIELD_NO_TAP, PF_MAX_PINS, &no_tap, error))
    return FALSE;
  if (no_tap != 0 && !pf_rules_allow_no_tap (entry->rules, no_tap))
    return pf_fail (error, PF_ERROR_IMPOSSIBLE, _ ("These rules have no %u-pin no-tap."), no_tap);

  entry->line = pf_line_new (pf_rules_with_no_tap (entry->rules, no_tap));
  return TRUE;
}

static gboolean
read_bowler (Reader *self, PfBowler *bowler, GError **error)
{
  const char *name = has_field (self->columns, PF_FIELD_BOWLER) ? look_at (self, PF_FIELD_BOWLER)
                                                                : self->entries->answers.bowler;

  if (!pf_bowler_init (bowler, name, error)
      || !pf_bowler_set_team (bowler, look_at (self, PF_FIELD_TEAM), error))
    return FALSE;

  bowler->bumpers = pf_cell_is_yes (look_at (self, PF_FIELD_BUMPERS));
  return read_number (self, PF_FIELD_HANDICAP, PF_MAX_HANDICAP, &bowler->handicap, error);
}

static gboolean
read_occasion (Reader *self, PfEntry *entry, GError **error)
{
  const char *date = look_at (self, PF_FIELD_DATE);

  if (*date == '\0' && self->above.date_text == NULL)
    return pf_fail (error, PF_ERROR_INVALID, _ ("The date is missing."));
  if (*date == '\0')
    {
      *entry = self->above;
      entry->row = self->csv.line;
    }
  else if (!pf_entry_read_date (entry, date, error))
    {
      self->above.date_text = NULL;
      return FALSE;
    }

  if (entry->date.time == 0)
    entry->date.time = pf_loose_time_read (look_at (self, PF_FIELD_TIME));
  if (!read_text (self, PF_FIELD_PLACE, &entry->place, error)
      || !read_text (self, PF_FIELD_TITLE, &entry->title, error)
      || !read_text (self, PF_FIELD_MATCH, &entry->label, error))
    return FALSE;

  self->above = *entry;
  return TRUE;
}

/* An export says so of a game with gaps, or with no ball yet. Elsewhere a gap is a slip. */
static gboolean
is_called_unfinished (Reader *self)
{
  PfLabel label = pf_label_read (look_at (self, PF_FIELD_STATUS));

  return pf_label_is (&label, "incomplete unfinished 未完成");
}

static gboolean
read_first_frame (Reader *self, PfLine *line, GError **error)
{
  guint frame = 0;

  if (!read_number (self, PF_FIELD_FIRST_FRAME, line->rules->n_frames, &frame, error))
    return FALSE;

  for (; line->first_frame + 1 < frame; line->first_frame++)
    if (pf_frame_count_balls (&line->frames[line->first_frame]) > 0)
      {
        pf_fail (error, PF_ERROR_AMBIGUOUS, _ ("The bowler had not joined yet."));
        return pf_fail_at_ball (error, line->first_frame, 0);
      }
  return TRUE;
}

static gboolean
read_line (Reader *self, PfEntry *entry, GError **error)
{
  gboolean unfinished = is_called_unfinished (self);
  guint total = G_MAXUINT;
  PfSlot gap;

  if (!pf_row_read_balls (&self->csv, self->columns, &entry->line, &self->column, error)
      || !read_first_frame (self, &entry->line, error))
    return FALSE;
  if (!unfinished && !pf_entry_check_gaps (entry, &gap, error))
    {
      self->column = pf_row_find_ball (self->columns, gap);
      return FALSE;
    }

  if (!read_number (self, PF_FIELD_TOTAL, G_MAXINT, &total, error))
    return FALSE;
  if (total == G_MAXUINT)
    return TRUE;
  if (pf_line_is_empty (&entry->line) && !unfinished)
    return pf_line_set_total (&entry->line, total, error);
  if (pf_line_is_empty (&entry->line) && total > 0)
    return pf_fail (error, PF_ERROR_INVALID,
                    _ ("An unfinished game needs its balls, not only a total."));
  return pf_entry_check_total (entry, total, error);
}

static gboolean
add_line (Reader *self, PfEntry *entry, GError **error)
{
  entry->game = pf_columns_read_game (look_at (self, PF_FIELD_GAME));
  if (entry->game == 0 && !read_number (self, PF_FIELD_GAME, G_MAXINT, &entry->game, error))
    return FALSE;
  if (entry->game == 0 && !pf_cell_is_absent (look_at (self, PF_FIELD_GAME)))
    return pf_fail (error, PF_ERROR_INVALID, _ ("Games are numbered from 1."));
  if (!read_line (self, entry, error))
    return FALSE;

  entry->line.away = pf_cell_is_yes (look_at (self, PF_FIELD_AWAY));
  entry->ended = pf_cell_is_yes (look_at (self, PF_FIELD_ENDED));
  if (pf_line_is_empty (&entry->line) && !is_called_unfinished (self))
    pf_entries_pass_over (self->entries, entry->row);
  else
    pf_entries_add (self->entries, entry);
  return TRUE;
}

/* The series may include the handicap, whether that is given for a game or for all of them. */
static gboolean
check_series (Reader *self, guint sum, guint n_games, guint handicap, GError **error)
{
  PfField field = has_field (self->columns, PF_FIELD_SERIES) ? PF_FIELD_SERIES : PF_FIELD_TOTAL;
  guint series = sum;

  return read_number (self, field, G_MAXINT, &series, error)
         && (series == sum || series == sum + handicap || series == sum + n_games * handicap
             || pf_fail (error, PF_ERROR_AMBIGUOUS,
                         _ ("The series is %u, but the games add up to %u."), series, sum));
}

static gboolean
add_games (Reader *self, PfEntry *entry, GError **error)
{
  GArray *list = self->entries->list;
  guint start = list->len;
  guint sum = 0;

  for (guint i = 0; i < PF_MAX_GAMES; i++)
    {
      const char *text = pf_csv_get (&self->csv, self->columns->games[i]);
      guint total;

      self->column = self->columns->games[i];
      if (pf_cell_is_absent (text))
        continue;
      if (!pf_cell_read_number (text, &total, error)
          || !pf_line_set_total (&entry->line, total, error))
        return FALSE;

      entry->game = i + 1;
      sum += total;
      pf_entries_add (self->entries, entry);
    }
  return check_series (self, sum, list->len - start, entry->bowler.handicap, error);
}

/* Whether some cell where a score belongs passes @test, or fails it. */
static gboolean
any_score (Reader *self, gboolean (*test) (const char *), gboolean outcome)
{
  guint count;
  const int *scores = pf_columns_get_scores (self->columns, &count);

  for (guint i = 0; i < count; i++)
    if (test (pf_csv_get (&self->csv, scores[i])) == outcome)
      return TRUE;
  return test (look_at (self, PF_FIELD_TOTAL)) == outcome;
}

static gboolean
starts_with_summary (const char *text)
{
  g_autofree char *word = g_strndup (text, strcspn (text, " :"));
  PfLabel first = pf_label_read (word);
  PfLabel whole = pf_label_read (text);

  return pf_label_is (&whole, summary_words) || pf_label_is (&first, summary_words)
         || pf_label_is (&first, summary_headings);
}

static gboolean
is_summary (Reader *self, gboolean dated)
{
  PfLabel status = pf_label_read (look_at (self, PF_FIELD_STATUS));
  PfLabel name = pf_label_read (look_at (self, PF_FIELD_BOWLER));
  PfLabel game = pf_label_read (look_at (self, PF_FIELD_GAME));

  /* An export's row is a game, whatever its bowler is called. */
  if (dated && pf_label_is (&status, "complete incomplete"))
    return FALSE;
  if (pf_label_is (&name, summary_words) || pf_label_is (&game, summary_words))
    return TRUE;

  for (int i = 0; !dated && i < (int) self->csv.n_cells; i++)
    if (i != self->columns->fields[PF_FIELD_BOWLER]
        && starts_with_summary (pf_csv_get (&self->csv, i)))
      return TRUE;
  return FALSE;
}

/* With neither a date nor a name, what cannot be a game is a row of sums or of subheadings. */
static gboolean
is_unlabelled_extra (Reader *self)
{
  PfEntry entry = pf_entries_start (self->entries, self->csv.line);
  guint count;
  const int *scores = pf_columns_get_scores (self->columns, &count);
  guint total;

  if (*look_at (self, PF_FIELD_DATE) != '\0' || *look_at (self, PF_FIELD_BOWLER) != '\0'
      || pf_cell_read_number (look_at (self, PF_FIELD_GAME), &total, NULL))
    return FALSE;
  if (self->columns->layout > PF_LAYOUT_GAMES)
    return has_field (self->columns, PF_FIELD_BOWLER) && !read_line (self, &entry, NULL);

  return !pf_cell_read_number (pf_csv_get (&self->csv, scores[0]), &total, NULL)
         || !pf_line_set_total (&entry.line, total, NULL);
}

static gboolean
holds_no_game (Reader *self, gboolean dated)
{
  if (!any_score (self, pf_cell_is_absent, FALSE))
    return !is_called_unfinished (self);
  if (!dated && *look_at (self, PF_FIELD_DATE) != '\0' && !any_score (self, pf_cell_has_digit, TRUE)
      && !pf_cell_has_digit (look_at (self, PF_FIELD_DATE)))
    return TRUE;
  return is_summary (self, dated) || is_unlabelled_extra (self);
}

static gboolean
check_width (Reader *self, GError **error)
{
  for (self->column = (int) g_strv_length (self->columns->names);
       self->column < (int) self->csv.n_cells; self->column++)
    if (*pf_csv_get (&self->csv, self->column) != '\0')
      return pf_fail (error, PF_ERROR_AMBIGUOUS,
                      _ ("The row has more cells than there are column names. Put quotation marks "
                         "around text that has a comma in it."));
  return TRUE;
}

static void
refuse (Reader *self, guint row, const char *cause)
{
  g_autofree char *column =
      self->column != PF_NO_COLUMN ? pf_columns_describe (self->columns, self->column) : NULL;

  pf_entries_refuse (self->entries, row, column, cause);
}

static void
add_row (Reader *self)
{
  g_autoptr (GError) error = NULL;
  PfEntry entry = pf_entries_start (self->entries, self->csv.line);
  guint start = self->entries->list->len;

  if (read_occasion (self, &entry, &error) && check_width (self, &error)
      && read_bowler (self, &entry.bowler, &error) && read_rules (self, &entry, &error)
      && (self->columns->layout == PF_LAYOUT_GAMES ? add_games : add_line) (self, &entry, &error))
    {
      if (self->entries->list->len > start && *look_at (self, PF_FIELD_DATE) == '\0'
          && self->n_undated++ == 0)
        self->first_undated = start;
      return;
    }

  g_array_set_size (self->entries->list, start);
  refuse (self, self->csv.line, error->message);
}

static guint
count_essentials (const PfColumns *columns)
{
  return columns == NULL ? 0
                         : has_field (columns, PF_FIELD_DATE) + has_field (columns, PF_FIELD_BOWLER)
                               + 2 * (columns->layout != PF_LAYOUT_NONE);
}

static gboolean
check_columns (Reader *self)
{
  const PfColumns *columns = self->columns;
  PfTable *table = self->entries->table;
  guint line = self->csv.line;

  if (columns->layout == PF_LAYOUT_NONE)
    return pf_fail (&table->error, PF_ERROR_INVALID,
                    _ ("Line %u names no column of scores, such as Score, Game 1 or Frame 1."),
                    line);
  if (!has_field (columns, PF_FIELD_DATE))
    return pf_fail (&table->error, PF_ERROR_INVALID,
                    _ ("Line %u names no column of dates. Add one called Date."), line);
  if (columns->twins[0] != PF_NO_COLUMN)
    {
      g_autofree char *first = pf_columns_describe (columns, columns->twins[0]);
      g_autofree char *second = pf_columns_describe (columns, columns->twins[1]);

      return pf_fail (&table->error, PF_ERROR_AMBIGUOUS,
                      _ ("On line %u, columns %s and %s mean the same. Rename or remove one."),
                      line, first, second);
    }
  if (has_field (columns, PF_FIELD_BOWLER))
    return TRUE;

  table->relevant |= PF_QUESTION_BOWLER;
  if (self->entries->answers.bowler != NULL)
    return TRUE;
  table->unanswered = PF_QUESTION_BOWLER;
  return pf_fail (
      &table->error, PF_ERROR_AMBIGUOUS,
      _ ("Line %u names no column of bowlers, so it is not clear whose scores these are."), line);
}

/* Column names come again on each printed page, and where tables were pasted together. */
static gboolean
take_new_columns (Reader *self)
{
  g_autoptr (PfColumns) columns = NULL;

  if (self->csv.n_cells < 2 || *look_at (self, PF_FIELD_DATE) == '\0')
    return FALSE;

  columns = pf_columns_new (&self->csv, self->entries->answers.rules);
  if (count_essentials (columns) < count_essentials (self->columns))
    return FALSE;

  pf_columns_free (self->columns);
  self->columns = g_steal_pointer (&columns);
  check_columns (self);
  return TRUE;
}

static void
read_row (Reader *self)
{
  PfEntry heading = pf_entries_start (self->entries, self->csv.line);
  gboolean dated = pf_entry_read_date (&heading, look_at (self, PF_FIELD_DATE), NULL);

  if (!dated && take_new_columns (self))
    return;
  if (!holds_no_game (self, dated))
    {
      add_row (self);
      return;
    }

  /* It may head the rows below it, which must not then fall to an earlier day. */
  pf_entries_pass_over (self->entries, self->csv.line);
  if (dated || pf_cell_has_digit (look_at (self, PF_FIELD_DATE)))
    read_occasion (self, &heading, NULL);
}

/* Leaving out a repeated date is a habit. Where it happens once, it is more likely a slip. */
static void
settle_undated (Reader *self)
{
  GArray *list = self->entries->list;
  guint row;

  if (self->n_undated > 1)
    g_ptr_array_add (self->entries->table->notes,
                     g_strdup (_ ("A row with no date takes that of the row above.")));
  if (self->n_undated != 1)
    return;

  row = g_array_index (list, PfEntry, self->first_undated).row;
  while (self->first_undated < list->len
         && g_array_index (list, PfEntry, self->first_undated).row == row)
    g_array_remove_index (list, self->first_undated);
  look_at (self, PF_FIELD_DATE);
  refuse (self, row, _ ("The date is missing."));
}

/* Finds the row that is most like column names, under any separator, and stops there. */
static void
find_columns (Reader *self, const char *text)
{
  static const char *const separators[] = { ",", ";", "\t", "|", "，" };
  guint best = 1;

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    {
      g_auto (PfCsv) csv = { 0 };

      pf_csv_init (&csv, text, separators[i]);
      for (guint row = 0; row < MOST_TITLE_ROWS && best < 4 && pf_csv_next (&csv, NULL); row++)
        {
          g_autoptr (PfColumns) columns = pf_columns_new (&csv, self->entries->answers.rules);

          if (count_essentials (columns) <= best)
            continue;

          best = count_essentials (columns);
          g_clear_pointer (&self->columns, pf_columns_free);
          self->columns = g_steal_pointer (&columns);
          pf_csv_clear (&self->csv);
          self->csv = csv;
          self->csv.buffer = g_string_new (NULL);
        }
    }
}

gboolean
pf_rows_read (PfEntries *entries, const char *text)
{
  g_autoptr (GHashTable) rules_seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { .entries = entries, .rules_seen = rules_seen };
  GError **error = &entries->table->error;

  find_columns (&reader, text);
  if (reader.columns == NULL)
    return FALSE;

  check_columns (&reader);
  while (*error == NULL && pf_csv_next (&reader.csv, error))
    read_row (&reader);
  settle_undated (&reader);

  pf_columns_free (reader.columns);
  pf_csv_clear (&reader.csv);
  return TRUE;
}
