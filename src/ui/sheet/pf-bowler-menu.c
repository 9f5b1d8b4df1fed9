#include "ui/sheet/pf-bowler-menu.h"

#include <glib/gi18n.h>

void
pf_menu_append_indexed (GMenu *menu, const char *label, const char *action, guint index)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "u", index);
  g_menu_append_item (menu, item);
}

GMenuModel *
pf_bowler_menu_new (PfMatchModel *model, guint line)
{
  const PfGame *game = pf_match_model_get_game (model);
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) person = g_menu_new ();
  g_autoptr (GMenu) marks = g_menu_new ();
  g_autoptr (GMenu) order = g_menu_new ();

  pf_menu_append_indexed (person, _ ("_Edit Bowler…"), "match.edit-bowler", line);
  pf_menu_append_indexed (person, game->lines[line].away ? _ ("_Bring Back") : _ ("Mark as _Away"),
                          "match.toggle-away", line);

  pf_menu_append_indexed (marks, _ ("_Type Whole Line…"), "match.type-line", line);
  pf_menu_append_indexed (marks, _ ("_Copy Line"), "match.copy-line", line);

  if (line > 0)
    pf_menu_append_indexed (order, _ ("Move _Up"), "match.move-up", line);
  if (line + 1 < game->n_lines)
    pf_menu_append_indexed (order, _ ("Move _Down"), "match.move-up", line + 1);
  if (game->n_lines > 1)
    pf_menu_append_indexed (order, _ ("_Remove from This Game"), "match.remove-line", line);

  g_menu_append_section (menu, NULL, G_MENU_MODEL (person));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (marks));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (order));
  return G_MENU_MODEL (menu);
}
