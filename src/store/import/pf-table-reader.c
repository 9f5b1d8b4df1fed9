#include "store/import/pf-table-reader.h"

#include <glib/gi18n.h>

#include "store/import/pf-cell.h"
#include "store/import/pf-row-parser.h"

#define MOST_TITLE_ROWS 100

static const char summary_words[] =
    "total totals subtotal grandtotal teamtotal average averages avg teamaverage series highgame "
    "highscore highest 合计 合計 总计 總計 小计 小計 总分 總分 总和 總和 平均 平均分 平均值 "
    "最高 最高分 最低 最低分";

/* These could be somebody's name, so they count only in a row that has no date. */
static const char summary_names[] = "sum mean high low best count median summary";

/* Whether some cell where a score belongs passes @test, or fails it. */
static gboolean
any_score (PfRow *self, gboolean (*test) (const char *), gboolean outcome)
{
  guint count;
  const int *scores = pf_header_get_scores (self->header, &count);

  for (guint i = 0; i < count; i++)
    if (test (pf_csv_get (&self->csv, scores[i])) == outcome)
      return TRUE;
  return test (pf_row_look_at (self, PF_ROLE_TOTAL)) == outcome;
}

/* "Total", or "Average for March" in the place of a date. */
static gboolean
has_summary_heading (PfRow *self)
{
  const char *date = pf_row_look_at (self, PF_ROLE_DATE);
  g_autofree char *word = g_strndup (date, strcspn (date, " :"));
  PfLabel label = pf_label_read (word);

  if (pf_label_is (&label, summary_words) || pf_label_is (&label, summary_names)
      || pf_label_is (&label, "max min"))
    return TRUE;

  for (int i = 0; i < (int) self->csv.n_cells; i++)
    {
      label = pf_label_read (pf_csv_get (&self->csv, i));
      if (pf_label_is (&label, summary_words) || pf_label_is (&label, summary_names))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_summary (PfRow *self, gboolean dated)
{
  PfLabel status = pf_label_read (pf_row_look_at (self, PF_ROLE_STATUS));
  PfLabel name = pf_label_read (pf_row_look_at (self, PF_ROLE_BOWLER));
  PfLabel game = pf_label_read (pf_row_look_at (self, PF_ROLE_GAME));

  /* An export's row is a game, whatever its bowler is called. */
  if (dated && pf_label_is (&status, "complete incomplete"))
    return FALSE;
  return pf_label_is (&name, summary_words) || pf_label_is (&game, summary_words)
         || (!dated && has_summary_heading (self));
}

/* With neither a date nor a name, what cannot be a game is a row of sums or of subheadings. */
static gboolean
is_unlabelled_extra (PfRow *self)
{
  PfImportRecord entry = pf_import_records_start (self->entries, self->csv.line);
  guint count;
  const int *scores = pf_header_get_scores (self->header, &count);
  guint total;

  if (*pf_row_look_at (self, PF_ROLE_DATE) != '\0' || *pf_row_look_at (self, PF_ROLE_BOWLER) != '\0'
      || pf_cell_read_number (pf_row_look_at (self, PF_ROLE_GAME), &total, NULL))
    return FALSE;
  if (self->header->layout > PF_LAYOUT_GAMES)
    return pf_header_has (self->header, PF_ROLE_BOWLER) && !pf_row_read_line (self, &entry, NULL);

  return !pf_cell_read_number (pf_csv_get (&self->csv, scores[0]), &total, NULL)
         || !pf_line_set_total (&entry.line, total, NULL);
}

static gboolean
holds_no_game (PfRow *self, gboolean dated)
{
  if (!any_score (self, pf_cell_is_absent, FALSE))
    return !pf_row_is_called_unfinished (self);
  if (!dated && *pf_row_look_at (self, PF_ROLE_DATE) != '\0'
      && !any_score (self, pf_cell_has_digit, TRUE)
      && !pf_cell_has_digit (pf_row_look_at (self, PF_ROLE_DATE)))
    return TRUE;
  return is_summary (self, dated) || is_unlabelled_extra (self);
}

static void
refuse (PfRow *self, guint row, const char *cause)
{
  g_autofree char *column =
      self->column != PF_NO_COLUMN ? pf_header_describe (self->header, self->column) : NULL;

  pf_import_records_refuse (self->entries, row, column, cause);
}

static guint
count_essentials (const PfHeader *header)
{
  return header == NULL
             ? 0
             : pf_header_has (header, PF_ROLE_DATE) + pf_header_has (header, PF_ROLE_BOWLER)
                   + 2 * (header->layout != PF_LAYOUT_NONE);
}

static gboolean
check_columns (PfRow *self)
{
  const PfHeader *header = self->header;
  PfTable *table = self->entries->table;
  guint line = self->csv.line;

  if (header->layout == PF_LAYOUT_NONE)
    return pf_fail (&table->error, PF_ERROR_INVALID,
                    _ ("Line %u names no column of scores, such as Score, Game 1 or Frame 1."),
                    line);
  if (!pf_header_has (header, PF_ROLE_DATE))
    return pf_fail (&table->error, PF_ERROR_INVALID,
                    _ ("Line %u names no column of dates. Add one called Date."), line);
  if (header->twins[0] != PF_NO_COLUMN)
    {
      g_autofree char *first = pf_header_describe (header, header->twins[0]);
      g_autofree char *second = pf_header_describe (header, header->twins[1]);

      return pf_fail (&table->error, PF_ERROR_AMBIGUOUS,
                      _ ("On line %u, columns %s and %s mean the same. Rename or remove one."),
                      line, first, second);
    }
  if (pf_header_has (header, PF_ROLE_BOWLER))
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
take_new_columns (PfRow *self)
{
  g_autoptr (PfHeader) header = NULL;

  if (self->csv.n_cells < 2 || *pf_row_look_at (self, PF_ROLE_DATE) == '\0')
    return FALSE;

  header = pf_header_new (&self->csv, self->entries->answers.rules);
  if (count_essentials (header) < count_essentials (self->header))
    return FALSE;

  pf_header_free (self->header);
  self->header = g_steal_pointer (&header);
  if (check_columns (self))
    pf_import_records_pass_over (self->entries, self->csv.line);
  return TRUE;
}

static void
read_row (PfRow *self)
{
  g_autoptr (GError) error = NULL;
  PfImportRecord heading = pf_import_records_start (self->entries, self->csv.line);
  gboolean dated = pf_import_records_read_date (self->entries, &heading,
                                                pf_row_look_at (self, PF_ROLE_DATE), NULL);

  if (!dated && take_new_columns (self))
    return;
  if (!holds_no_game (self, dated))
    {
      if (!pf_row_add_entries (self, &error))
        refuse (self, self->csv.line, error->message);
      return;
    }

  /* It may head the rows below it, which must not then fall to an earlier day. */
  pf_import_records_pass_over (self->entries, self->csv.line);
  if (dated || pf_cell_has_digit (pf_row_look_at (self, PF_ROLE_DATE)))
    pf_row_read_occasion (self, &heading, NULL);
  pf_import_records_count_texts (self->entries, &heading);
}

/* Leaving out a repeated date is a habit. Where it happens once, it is more likely a slip. */
static void
settle_undated (PfRow *self)
{
  GArray *list = self->entries->list;
  guint row;

  if (self->n_undated > 1)
    g_ptr_array_add (self->entries->table->notes,
                     g_strdup (_ ("A row with no date takes that of the row above.")));
  if (self->n_undated != 1)
    return;

  row = g_array_index (list, PfImportRecord, self->first_undated).row;
  while (self->first_undated < list->len
         && g_array_index (list, PfImportRecord, self->first_undated).row == row)
    g_array_remove_index (list, self->first_undated);
  pf_row_look_at (self, PF_ROLE_DATE);
  refuse (self, row, _ ("The date is missing."));
}

/* Finds the row that is most like column names, under any separator, and stops there. */
static void
find_columns (PfRow *self, const char *text)
{
  static const char *const separators[] = { ",", ";", "\t", "|", "，" };
  guint best = 1;

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    {
      g_auto (PfCsv) csv = { 0 };

      pf_csv_init (&csv, text, separators[i]);
      for (guint row = 0; row < MOST_TITLE_ROWS && best < 4 && pf_csv_next (&csv, NULL); row++)
        {
          g_autoptr (PfHeader) header = pf_header_new (&csv, self->entries->answers.rules);

          if (count_essentials (header) <= best)
            continue;

          best = count_essentials (header);
          g_clear_pointer (&self->header, pf_header_free);
          self->header = g_steal_pointer (&header);
          pf_csv_clear (&self->csv);
          self->csv = csv;
          self->csv.buffer = g_string_new (NULL);
        }
    }
}

gboolean
pf_table_reader_read (PfImportRecords *entries, const char *text)
{
  g_autoptr (GHashTable) rules_seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PfRow reader = { .entries = entries, .rules_seen = rules_seen };
  GError **error = &entries->table->error;

  find_columns (&reader, text);
  if (reader.header == NULL)
    return FALSE;

  check_columns (&reader);
  while (*error == NULL && pf_csv_next (&reader.csv, error))
    read_row (&reader);
  settle_undated (&reader);

  pf_header_free (reader.header);
  pf_csv_clear (&reader.csv);
  return TRUE;
}
