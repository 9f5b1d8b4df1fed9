#include "store/import/pf-overlap.h"

#include "core/pf-score.h"
#include "store/import/pf-cell.h"

/* The line that the bowler of @line, in @from, has in the same game of @to; or NULL. */
static const PfLine *
find_counterpart (const PfMatch *from, guint game, const PfLine *line, const PfMatch *to)
{
  int bowler = pf_match_find_bowler (to, pf_match_get_bowler (from, line)->key);
  int index = bowler >= 0 && game < to->n_games ? pf_game_find_line (to->games[game], bowler) : -1;

  return index >= 0 ? pf_match_get_line (to, game, index) : NULL;
}

/* Whether @stored says all that @line does. It may have gone on since, and may know the pins. */
static gboolean
covers (const PfLine *stored, const PfLine *line)
{
  PfScore score;

  if (stored == NULL || pf_line_is_empty (line))
    return pf_line_is_empty (line);

  pf_line_score (stored, &score);
  if (line->total_only)
    return score.complete && score.total == line->total;

  for (guint frame = 0; frame < PF_MAX_FRAMES; frame++)
    for (guint i = 0; i < PF_MAX_BALLS; i++)
      {
        PfBall ours = stored->frames[frame].balls[i];
        PfBall theirs = line->frames[frame].balls[i];

        if (theirs.thrown
            && (!ours.thrown || ours.pins != theirs.pins || (theirs.foul && !ours.foul)))
          return FALSE;
      }
  return stored->rules == line->rules;
}

/* Whether @other has every score of @match. @meets is set if they have a line-up in common. */
static gboolean
is_within (const PfMatch *match, const PfMatch *other, gboolean *meets)
{
  gboolean within = TRUE;

  for (guint game = 0; game < match->n_games; game++)
    for (guint i = 0; i < match->games[game]->n_lines; i++)
      {
        const PfLine *line = pf_match_get_line (match, game, i);
        const PfLine *counterpart = find_counterpart (match, game, line, other);

        *meets = *meets || counterpart != NULL;
        within = within && covers (counterpart, line);
      }
  return within;
}

static gboolean
could_be_one_place (const char *a, const char *b)
{
  g_autofree char *first = pf_cell_make_key (a);
  g_autofree char *second = pf_cell_make_key (b);

  return *a == '\0' || *b == '\0' || g_str_equal (first, second);
}

static gboolean
could_be_one_outing (const PfMatch *a, const PfMatch *b)
{
  /* A spreadsheet may have dropped the seconds. */
  return g_date_compare (&a->date, &b->date) == 0 && a->rules == b->rules
         && (a->time == 0 || b->time == 0 || a->time / 60 == b->time / 60)
         && could_be_one_place (a->place, b->place);
}

PfOverlap
pf_overlap_compare (const PfMatch *incoming, const PfMatch *stored)
{
  gboolean meets = FALSE;

  if (!could_be_one_outing (incoming, stored))
    return PF_OVERLAP_NONE;
  if (!is_within (incoming, stored, &meets) || !meets)
    return meets ? PF_OVERLAP_PARTLY : PF_OVERLAP_NONE;
  return is_within (stored, incoming, &meets) ? PF_OVERLAP_SAME : PF_OVERLAP_WITHIN;
}

static gboolean
merge_line (PfMatch *draft, guint game, PfBowler bowler, PfLine line, GError **error)
{
  int index;

  bowler.color = pf_match_pick_color (draft, bowler.color);
  if (pf_match_find_bowler (draft, bowler.key) < 0 && !pf_draft_add_bowler (draft, &bowler, error))
    return FALSE;
  if (game == draft->n_games && !pf_draft_add_game (draft, error))
    return FALSE;

  line.bowler = pf_match_find_bowler (draft, bowler.key);
  index = pf_game_find_line (draft->games[game], line.bowler);
  if (index < 0)
    *pf_draft_add_line (draft, game, line.bowler) = line;
  else if (!covers (pf_match_get_line (draft, game, index), &line))
    {
      line.unknown = pf_match_get_line (draft, game, index)->unknown;
      pf_draft_edit_game (draft, game)->lines[index] = line;
    }
  return TRUE;
}

PfMatch *
pf_overlap_merge (const PfMatch *incoming, const PfMatch *stored, GError **error)
{
  g_autoptr (PfMatch) draft = pf_match_copy (stored);

  for (guint game = 0; game < incoming->n_games; game++)
    for (guint i = 0; i < incoming->games[game]->n_lines; i++)
      {
        const PfLine *line = pf_match_get_line (incoming, game, i);

        if (!merge_line (draft, game, *pf_match_get_bowler (incoming, line), *line, error))
          return NULL;
      }
  return g_steal_pointer (&draft);
}
