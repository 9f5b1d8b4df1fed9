#include "config.h"

#include "ui/match/pf-status-bar.h"

#include <glib/gi18n.h>

#include "model/text/pf-commentary.h"
#include "model/text/pf-screen-text.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-bowler-menu.h"

struct _PfStatusBar
{
  GtkBox parent_instance;

  GtkWidget *message;
  GtkWidget *teams;
  GtkWidget *tools;
  GtkWidget *move;

  PfMatchModel *model;
};

G_DEFINE_FINAL_TYPE (PfStatusBar, pf_status_bar, GTK_TYPE_BOX)

void
pf_status_bar_update (PfStatusBar *self, PfMatchModel *model, gboolean narrow)
{
  const char *notice = pf_match_model_get_notice (model);
  gboolean selected = pf_match_model_get_selection (model, NULL);
  g_autofree char *message = notice != NULL ? g_strdup (notice) : pf_commentary_explanation (model);
  g_autofree char *teams = pf_screen_text_teams (pf_match_model_get_match (model),
                                                 pf_match_model_get_game_index (model));

  self->model = model;
  gtk_inscription_set_min_lines (GTK_INSCRIPTION (self->message), narrow ? 3 : 2);
  gtk_inscription_set_text (GTK_INSCRIPTION (self->message), message);
  pf_compat_set_accessible_name (self->message, message);
  pf_style_toggle (self->message, "notice", notice != NULL);

  gtk_label_set_label (GTK_LABEL (self->teams), teams);
  gtk_widget_set_visible (self->teams, *teams != '\0' && !selected
                                           && !pf_game_is_over (pf_match_model_get_game (model)));
  gtk_widget_set_visible (self->tools, selected);
  gtk_widget_set_visible (self->move, pf_match_model_get_game (model)->n_lines > 1);
}

static void
create_move_menu (GtkMenuButton *button, gpointer data)
{
  PfMatchModel *model = PF_STATUS_BAR (data)->model;
  const PfGame *game = pf_match_model_get_game (model);
  g_autoptr (GMenu) menu = g_menu_new ();
  PfBox box = { 0 };

  pf_match_model_get_selection (model, &box);
  for (guint i = 0; i < game->n_lines; i++)
    if (i != box.line)
      {
        const char *name =
            pf_match_get_bowler (pf_match_model_get_match (model), &game->lines[i])->name;
        g_autoptr (GString) label = g_string_new (NULL);

        /* Translators: a menu item that gives the selected frame to this bowler. */
        g_string_printf (label, _ ("To %s"), name);
        g_string_replace (label, "_", "__", 0);
        pf_menu_append_indexed (menu, label->str, "match.move-frame", i);
      }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
pf_status_bar_class_init (PfStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "statusline");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PfStatusBar, message);
  gtk_widget_class_bind_template_child (widget_class, PfStatusBar, teams);
  gtk_widget_class_bind_template_child (widget_class, PfStatusBar, tools);
  gtk_widget_class_bind_template_child (widget_class, PfStatusBar, move);
}

static void
pf_status_bar_init (PfStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pf_compat_set_accessible_name (self->move, _ ("Move Frame"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->move), create_move_menu, self,
                                         NULL);
}
