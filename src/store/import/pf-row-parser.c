#include "store/import/pf-row-parser.h"

#include <glib/gi18n.h>

#include "store/import/pf-cell.h"
#include "store/import/pf-row-balls.h"

const char *
pf_row_look_at (PfRow *self, PfRole role)
{
  self->column = self->header->fields[role];
  return pf_csv_get_text (&self->csv, self->column);
}

/* Leaves @number alone if the cell says nothing. */
static gboolean
read_number (PfRow *self, PfRole role, guint max, guint *number, GError **error)
{
  const char *text = pf_row_look_at (self, role);

  if (pf_cell_is_absent (text))
    return TRUE;
  return pf_cell_read_number (text, number, error)
         && (*number <= max
             || pf_fail (error, PF_ERROR_LIMIT, _ ("This number can be at most %u."), max));
}

static gboolean
read_text (PfRow *self, PfRole role, const char **result, GError **error)
{
  const char *text = pf_row_look_at (self, role);

  if (*text != '\0')
    *result = pf_text_tidy (text, PF_MAX_TITLE_LENGTH, error);
  return *result != NULL;
}

/* In a league's table "Place" may be who came 1st and 2nd. An export, which has a status, means
 * the alley, whatever that is called. */
static gboolean
read_place (PfRow *self, PfImportRecord *entry, GError **error)
{
  PfLabel label = pf_label_read (pf_row_look_at (self, PF_ROLE_PLACE));

  return (pf_label_is (&label, "#") && label.numbers[0] <= PF_MAX_BOWLERS
          && !pf_header_has (self->header, PF_ROLE_STATUS))
         || read_text (self, PF_ROLE_PLACE, &entry->place, error);
}

static gboolean
read_rules (PfRow *self, PfImportRecord *entry, GError **error)
{
  const char *text = pf_row_look_at (self, PF_ROLE_RULES);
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

  if (!read_number (self, PF_ROLE_NO_TAP, PF_MAX_PINS, &no_tap, error))
    return FALSE;
  if (no_tap != 0 && !pf_rules_allow_no_tap (entry->rules, no_tap))
    return pf_fail (error, PF_ERROR_IMPOSSIBLE, _ ("These rules have no %u-pin no-tap."), no_tap);

  entry->line = pf_line_new (pf_rules_with_no_tap (entry->rules, no_tap));
  return TRUE;
}

static gboolean
read_bowler (PfRow *self, PfBowler *bowler, GError **error)
{
  const char *name = pf_header_has (self->header, PF_ROLE_BOWLER)
                         ? pf_row_look_at (self, PF_ROLE_BOWLER)
                         : self->entries->answers.bowler;

  if (!pf_bowler_init (bowler, name, error)
      || !pf_bowler_set_team (bowler, pf_row_look_at (self, PF_ROLE_TEAM), error))
    return FALSE;

  bowler->bumpers = pf_cell_is_yes (pf_row_look_at (self, PF_ROLE_BUMPERS));
  return read_number (self, PF_ROLE_HANDICAP, PF_MAX_HANDICAP, &bowler->handicap, error);
}

gboolean
pf_row_read_occasion (PfRow *self, PfImportRecord *entry, GError **error)
{
  const char *date = pf_row_look_at (self, PF_ROLE_DATE);

  if (*date == '\0' && self->above.date_text == NULL)
    return pf_fail (error, PF_ERROR_INVALID, _ ("The date is missing."));
  if (*date == '\0')
    {
      *entry = self->above;
      entry->row = self->csv.line;
    }
  else if (!pf_import_records_read_date (self->entries, entry, date, error))
    {
      self->above.date_text = NULL;
      return FALSE;
    }

  if (entry->date.time == 0)
    entry->date.time = pf_loose_time_read (pf_row_look_at (self, PF_ROLE_TIME));
  if (!read_place (self, entry, error) || !read_text (self, PF_ROLE_TITLE, &entry->title, error)
      || !read_text (self, PF_ROLE_MATCH, &entry->label, error))
    return FALSE;

  self->above = *entry;
  return TRUE;
}

gboolean
pf_row_is_called_unfinished (PfRow *self)
{
  PfLabel label = pf_label_read (pf_row_look_at (self, PF_ROLE_STATUS));

  return pf_label_is (&label, "incomplete unfinished 未完成");
}

static gboolean
read_first_frame (PfRow *self, PfLine *line, GError **error)
{
  guint frame = 0;

  if (!read_number (self, PF_ROLE_FIRST_FRAME, line->rules->n_frames, &frame, error))
    return FALSE;

  for (; line->first_frame + 1 < frame; line->first_frame++)
    if (pf_frame_count_balls (&line->frames[line->first_frame]) > 0)
      {
        pf_fail (error, PF_ERROR_AMBIGUOUS, _ ("The bowler had not joined yet."));
        return pf_fail_at_ball (error, line->first_frame, 0);
      }
  return TRUE;
}

gboolean
pf_row_read_line (PfRow *self, PfImportRecord *entry, GError **error)
{
  gboolean unfinished = pf_row_is_called_unfinished (self);
  guint total = G_MAXUINT;
  PfSlot gap;

  if (!pf_row_read_balls (&self->csv, self->header, &entry->line, &self->column, error)
      || !read_first_frame (self, &entry->line, error))
    return FALSE;
  if (!unfinished && !pf_table_entry_check_gaps (entry, &gap, error))
    {
      self->column = pf_row_find_ball (self->header, gap);
      return FALSE;
    }

  if (!read_number (self, PF_ROLE_TOTAL, G_MAXINT, &total, error))
    return FALSE;
  if (total == G_MAXUINT)
    return TRUE;
  if (pf_line_is_empty (&entry->line) && !unfinished)
    return pf_line_set_total (&entry->line, total, error);
  if (pf_line_is_empty (&entry->line) && total > 0)
    return pf_fail (error, PF_ERROR_INVALID,
                    _ ("An unfinished game needs its balls, not only a total."));
  return pf_table_entry_check_total (entry, total, error);
}

static gboolean
add_line (PfRow *self, PfImportRecord *entry, GError **error)
{
  entry->game = pf_header_read_game (pf_row_look_at (self, PF_ROLE_GAME));
  if (entry->game == 0 && !read_number (self, PF_ROLE_GAME, G_MAXINT, &entry->game, error))
    return FALSE;
  if (entry->game == 0 && !pf_cell_is_absent (pf_row_look_at (self, PF_ROLE_GAME)))
    return pf_fail (error, PF_ERROR_INVALID, _ ("Games are numbered from 1."));
  if (!pf_row_read_line (self, entry, error))
    return FALSE;

  entry->line.away = pf_cell_is_yes (pf_row_look_at (self, PF_ROLE_AWAY));
  entry->ended = pf_cell_is_yes (pf_row_look_at (self, PF_ROLE_ENDED));
  if (pf_line_is_empty (&entry->line) && !pf_row_is_called_unfinished (self))
    pf_import_records_pass_over (self->entries, entry->row);
  else
    pf_import_records_add (self->entries, entry);
  return TRUE;
}

/* The series may include the handicap, whether that is given for a game or for all of them. */
static gboolean
check_series (PfRow *self, guint sum, guint n_games, guint handicap, GError **error)
{
  PfRole role = pf_header_has (self->header, PF_ROLE_SERIES) ? PF_ROLE_SERIES : PF_ROLE_TOTAL;
  guint series = sum;

  return read_number (self, role, G_MAXINT, &series, error)
         && (series == sum || series == sum + handicap || series == sum + n_games * handicap
             || pf_fail (error, PF_ERROR_AMBIGUOUS,
                         _ ("The series is %u, but the games add up to %u."), series, sum));
}

static gboolean
add_games (PfRow *self, PfImportRecord *entry, GError **error)
{
  GArray *list = self->entries->list;
  guint start = list->len;
  guint sum = 0;

  for (guint i = 0; i < PF_MAX_GAMES; i++)
    {
      const char *text = pf_csv_get (&self->csv, self->header->games[i]);
      guint total;

      self->column = self->header->games[i];
      if (pf_cell_is_absent (text))
        continue;
      if (!pf_cell_read_number (text, &total, error)
          || !pf_line_set_total (&entry->line, total, error))
        return FALSE;

      entry->game = i + 1;
      sum += total;
      pf_import_records_add (self->entries, entry);
    }
  return check_series (self, sum, list->len - start, entry->bowler.handicap, error);
}

static gboolean
check_width (PfRow *self, GError **error)
{
  for (self->column = (int) g_strv_length (self->header->names);
       self->column < (int) self->csv.n_cells; self->column++)
    if (*pf_csv_get (&self->csv, self->column) != '\0')
      return pf_fail (error, PF_ERROR_AMBIGUOUS,
                      _ ("The row has more cells than there are column names. Put quotation marks "
                         "around text that has a comma in it."));
  return TRUE;
}

gboolean
pf_row_add_entries (PfRow *self, GError **error)
{
  PfImportRecord entry = pf_import_records_start (self->entries, self->csv.line);
  guint start = self->entries->list->len;
  gboolean ok = pf_row_read_occasion (self, &entry, error) && check_width (self, error)
                && read_bowler (self, &entry.bowler, error) && read_rules (self, &entry, error)
                && (self->header->layout == PF_LAYOUT_GAMES ? add_games (self, &entry, error)
                                                            : add_line (self, &entry, error));

  pf_import_records_count_texts (self->entries, &entry);
  if (!ok)
    g_array_set_size (self->entries->list, start);
  else if (self->entries->list->len > start && *pf_row_look_at (self, PF_ROLE_DATE) == '\0'
           && self->n_undated++ == 0)
    self->first_undated = start;
  return ok;
}
