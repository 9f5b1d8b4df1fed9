#include "ui/match/pf-game-tabs.h"

#include <glib/gi18n.h>

#include "ui/compat/pf-compat.h"
#include "ui/sheet/pf-bowler-menu.h"

#define N_TABS 3
#define MOST_LANES 12 /* that the menu offers */

struct _PfGameTabs
{
  GtkBox parent_instance;

  PfMatchModel *model;
  GtkWidget *tabs[N_TABS];
  guint n_tabs;
};

G_DEFINE_FINAL_TYPE (PfGameTabs, pf_game_tabs, GTK_TYPE_BOX)

void
pf_game_tabs_update (PfGameTabs *self, PfMatchModel *model, gboolean narrow)
{
  guint n_games = pf_match_model_get_match (model)->n_games;
  guint shown = pf_match_model_get_chosen_game (model);
  guint first;

  self->model = model;
  self->n_tabs = MIN (narrow ? 1 : N_TABS, n_games);
  first = CLAMP ((int) shown - (int) self->n_tabs / 2, 0, (int) (n_games - self->n_tabs));

  for (guint i = 0; i < N_TABS; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Game %u"), first + i + 1);

      gtk_widget_set_visible (self->tabs[i], i < self->n_tabs);
      if (g_strcmp0 (label, gtk_button_get_label (GTK_BUTTON (self->tabs[i]))) != 0)
        {
          gtk_button_set_label (GTK_BUTTON (self->tabs[i]), label);
          gtk_actionable_set_action_target (GTK_ACTIONABLE (self->tabs[i]), "u", first + i);
          gtk_actionable_set_action_name (GTK_ACTIONABLE (self->tabs[i]), "match.game");
        }
    }
}

static void
append_games (GMenu *menu, guint n_games)
{
  g_autoptr (GMenu) games = g_menu_new ();

  for (guint i = 0; i < n_games; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Game %u"), i + 1);

      pf_menu_append_indexed (games, label, "match.game", i);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (games));
}

static void
append_lanes (GMenu *menu, guint n_lines)
{
  g_autoptr (GMenu) counts = g_menu_new ();

  for (guint n = 1; n <= MIN (MAX (n_lines / 2, 2), MOST_LANES); n++)
    {
      g_autofree char *label = g_strdup_printf (ngettext ("%u Lane", "%u Lanes", n), n);

      pf_menu_append_indexed (counts, label, "match.lanes", n);
    }
  if (n_lines > 1)
    g_menu_append_submenu (menu, _ ("Share Out Over _Lanes"), G_MENU_MODEL (counts));
}

/* The lane that has the keys may be a game behind the tab. */
static void
append_ending (GMenu *menu, PfMatchModel *model)
{
  const PfGame *game = pf_match_model_get_game (model);
  guint index = pf_match_model_get_game_index (model);
  g_autofree char *end = index == pf_match_model_get_chosen_game (model)
                             ? g_strdup (_ ("_End Game Early"))
                             : g_strdup_printf (_ ("_End Game %u Early"), index + 1);

  if (game->ended)
    g_menu_append (menu, _ ("_Carry On With This Game"), "match.toggle-ended");
  else if (!pf_game_is_over (game))
    g_menu_append (menu, end, "match.toggle-ended");
}

static void
append_season (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append (section, _ ("Season _Table"), "match.show-season");
  g_menu_append (section, _ ("Take _Out of the Season"), "match.leave-season");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  PfGameTabs *self = data;
  guint n_games = pf_match_model_get_match (self->model)->n_games;
  const PfGame *game = pf_match_model_get_chosen (self->model);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) actions = g_menu_new ();
  g_autoptr (GMenu) match = g_menu_new ();

  g_menu_append (actions, _ ("_Add Game"), "match.add-game");
  append_ending (actions, self->model);
  if (n_games > 1)
    g_menu_append (actions, _ ("_Remove This Game"), "match.remove-game");
  g_menu_append (match, _ ("_Date, Place and Title…"), "match.edit-details");
  g_menu_append (match, _ ("R_ules…"), "match.edit-rules");
  g_menu_append (match, _ ("Add _Bowler…"), "match.add-bowler");
  append_lanes (match, game->n_lines);

  g_menu_append_section (menu, NULL, G_MENU_MODEL (actions));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (match));
  if (*pf_match_model_get_match (self->model)->season.name != '\0')
    append_season (menu);
  if (n_games > self->n_tabs)
    append_games (menu, n_games);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
pf_game_tabs_class_init (PfGameTabsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gametabs");
}

static void
pf_game_tabs_init (PfGameTabs *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "tooltip-text", _ ("Game Menu"), NULL);

  for (guint i = 0; i < N_TABS; i++)
    {
      self->tabs[i] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
      gtk_box_append (GTK_BOX (self), self->tabs[i]);
    }

  pf_compat_set_accessible_name (button, _ ("Game Menu"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu, self, NULL);
  gtk_box_append (GTK_BOX (self), button);
}
