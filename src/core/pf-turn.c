#include "core/pf-turn.h"

typedef gboolean (*FindSlot) (const PfLine *line, PfSlot *slot);

static gboolean
goes_before (PfSlot a, PfSlot b)
{
  if ((a.ball > 0) != (b.ball > 0))
    return a.ball > 0;
  return a.frame < b.frame;
}

static gboolean
find_first (const PfGame *game, FindSlot find_slot, PfBox *box)
{
  gboolean found = FALSE;

  for (guint i = 0; i < game->n_lines; i++)
    {
      PfSlot slot;

      if (!game->lines[i].away && find_slot (&game->lines[i], &slot)
          && (!found || goes_before (slot, box->slot)))
        {
          *box = (PfBox){ i, slot };
          found = TRUE;
        }
    }
  return found;
}

gboolean
pf_game_find_turn (const PfGame *game, PfBox *box)
{
  return !game->ended
         && (find_first (game, pf_line_find_next, box)
             || find_first (game, pf_line_find_missing, box));
}

gboolean
pf_game_is_over (const PfGame *game)
{
  PfBox box;

  return !pf_game_find_turn (game, &box);
}

gboolean
pf_match_is_finished (const PfMatch *match)
{
  return pf_game_is_over (match->games[match->n_games - 1]);
}
