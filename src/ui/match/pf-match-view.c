#include "config.h"

#include "ui/match/pf-match-view.h"

#include "model/text/pf-screen-text.h"
#include "ui/match/pf-celebration.h"
#include "ui/match/pf-game-tabs.h"
#include "ui/match/pf-headline.h"
#include "ui/match/pf-match-actions.h"
#include "ui/match/pf-pin-deck.h"
#include "ui/match/pf-standings-view.h"
#include "ui/match/pf-status-bar.h"
#include "ui/pf-style.h"

struct _PfMatchView
{
  AdwBin parent_instance;

  PfGameTabs *tabs;
  AdwBin *headline;
  GtkLabel *caption;
  GtkWidget *result;
  PfStandingsView *standings;
  GtkWidget *middle;
  GtkOverlay *overlay;
  PfSheetView *sheet;
  PfStatusBar *status;

  PfMatchModel *model;
  PfLibrary *library;
  GtkWidget *deck; /* or NULL */
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (PfMatchView, pf_match_view, ADW_TYPE_BIN)

enum
{
  PROP_NARROW = 1,
  PROP_GAME,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

PfMatchModel *
pf_match_view_get_model (PfMatchView *self)
{
  return self->model;
}

PfLibrary *
pf_match_view_get_library (PfMatchView *self)
{
  return self->library;
}

/* Personal bests need the whole library, and nothing before them does. */
static void
prepare_for_the_end (PfMatchView *self)
{
  PfBox turn;

  if (!pf_game_find_turn (pf_match_model_get_game (self->model), &turn)
      || turn.slot.frame + 2 >= pf_match_model_get_match (self->model)->rules->n_frames)
    pf_library_load (self->library);
}

static void
update (PfMatchView *self)
{
  const PfMatch *match = pf_match_model_get_match (self->model);
  gboolean over = pf_game_is_over (pf_match_model_get_game (self->model));
  g_autofree char *caption = pf_screen_text_match (match);

  pf_game_tabs_update (self->tabs, self->model, self->narrow);
  gtk_label_set_label (self->caption, caption);
  pf_status_bar_update (self->status, self->model, self->narrow);

  /* It stays through a correction that reopens the game, or the sheet would jump under the hand. */
  if (over || !pf_match_model_get_selection (self->model, NULL))
    gtk_widget_set_visible (self->result, over);
  pf_style_toggle (GTK_WIDGET (self), "over", gtk_widget_get_visible (self->result));
  if (gtk_widget_get_visible (self->result))
    pf_standings_view_show (self->standings, match, pf_match_model_get_game_index (self->model),
                            self->narrow);
  if (self->deck != NULL)
    gtk_widget_set_visible (self->deck, !self->narrow || !gtk_widget_get_visible (self->result));
  prepare_for_the_end (self);
}

static void
on_game_changed (PfMatchView *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

/* Beside the sheet as a column, or under it as a row. */
static void
place_deck (PfMatchView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->middle), self->narrow
                                                                     ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
  if (self->deck != NULL)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->deck), self->narrow
                                                                     ? GTK_ORIENTATION_HORIZONTAL
                                                                     : GTK_ORIENTATION_VERTICAL);
}

static void
update_deck (PfMatchView *self, const char *key, GSettings *settings)
{
  if (self->deck != NULL)
    gtk_box_remove (GTK_BOX (self->middle), g_steal_pointer (&self->deck));
  if (g_settings_get_boolean (settings, key))
    {
      self->deck = pf_pin_deck_new (self->model);
      gtk_box_append (GTK_BOX (self->middle), self->deck);
    }
  place_deck (self);
  update (self);
}

static gboolean
handle_deck_key (PfMatchView *self, const PfKey *key)
{
  if (gtk_widget_get_focus_child (self->deck) != NULL)
    return pf_pin_deck_handle_key (PF_PIN_DECK (self->deck), key);
  return gdk_keyval_to_lower (key->keyval) == GDK_KEY_p && gtk_widget_grab_focus (self->deck);
}

gboolean
pf_match_view_handle_key (PfMatchView *self, const PfKey *key)
{
  gboolean in_deck = self->deck != NULL && gtk_widget_get_focus_child (self->deck) != NULL;

  if (self->deck != NULL && handle_deck_key (self, key))
    return TRUE;
  if (!pf_keys_apply (key, self->model))
    return FALSE;

  if (!in_deck || key->keyval == GDK_KEY_Escape)
    gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  return TRUE;
}

static void
set_narrow (PfMatchView *self, gboolean narrow)
{
  GtkOrientation orientation = narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  self->narrow = narrow;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->result), orientation);
  place_deck (self);
  update (self);
}

static gboolean
pf_match_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PF_MATCH_VIEW (widget)->sheet));
}

static void
pf_match_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PfMatchView *self = PF_MATCH_VIEW (object);

  if (id == PROP_NARROW)
    g_value_set_boolean (value, self->narrow);
  else if (id == PROP_GAME)
    g_value_set_uint (value, self->model != NULL ? pf_match_model_get_game_index (self->model) : 0);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pf_match_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PfMatchView *self = PF_MATCH_VIEW (object);

  if (id == PROP_NARROW)
    set_narrow (self, g_value_get_boolean (value));
  else if (id != PROP_GAME)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  else if (g_value_get_uint (value) < pf_match_model_get_match (self->model)->n_games)
    pf_match_model_show_game (self->model, g_value_get_uint (value));
}

static void
pf_match_view_finalize (GObject *object)
{
  PfMatchView *self = PF_MATCH_VIEW (object);

  g_object_unref (self->model);
  g_object_unref (self->library);

  G_OBJECT_CLASS (pf_match_view_parent_class)->finalize (object);
}

static void
pf_match_view_class_init (PfMatchViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pf_match_view_get_property;
  object_class->set_property = pf_match_view_set_property;
  object_class->finalize = pf_match_view_finalize;
  widget_class->grab_focus = pf_match_view_grab_focus;

  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags);
  properties[PROP_GAME] = g_param_spec_uint ("game", NULL, NULL, 0, PF_MAX_GAMES - 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (PF_TYPE_GAME_TABS);
  g_type_ensure (PF_TYPE_SHEET_VIEW);
  g_type_ensure (PF_TYPE_STANDINGS_VIEW);
  g_type_ensure (PF_TYPE_STATUS_BAR);
  gtk_widget_class_set_css_name (widget_class, "matchview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, tabs);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, headline);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, caption);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, result);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, standings);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, middle);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, overlay);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, sheet);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, status);

  gtk_widget_class_install_property_action (widget_class, "match.game", "game");
  pf_match_actions_install (widget_class);
}

static void
pf_match_view_init (PfMatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pf_match_actions_add_shortcuts (GTK_WIDGET (self));
}

GtkWidget *
pf_match_view_new (PfMatchModel *model, PfLibrary *library, GSettings *settings)
{
  PfMatchView *self = g_object_new (PF_TYPE_MATCH_VIEW, NULL);

  self->model = g_object_ref (model);
  self->library = g_object_ref (library);
  pf_sheet_view_set_model (self->sheet, model, library, TRUE);
  adw_bin_set_child (self->headline, pf_headline_new (model, library));
  gtk_overlay_add_overlay (self->overlay,
                           pf_celebration_new (self->sheet, model, library, settings));

  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::game", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::pin-deck", G_CALLBACK (update_deck), self,
                           G_CONNECT_SWAPPED);
  update_deck (self, "pin-deck", settings);
  return GTK_WIDGET (self);
}
