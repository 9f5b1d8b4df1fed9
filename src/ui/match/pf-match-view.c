#include "config.h"

#include "ui/match/pf-match-view.h"

#include <glib/gi18n.h>

#include "model/match/pf-input.h"
#include "model/text/pf-commentary.h"
#include "model/text/pf-screen-text.h"
#include "ui/compat/pf-compat.h"
#include "ui/ending/pf-ending-view.h"
#include "ui/match/pf-celebration.h"
#include "ui/match/pf-game-tabs.h"
#include "ui/match/pf-headline.h"
#include "ui/match/pf-match-actions.h"
#include "ui/match/pf-progress-view.h"
#include "ui/pf-children.h"
#include "ui/pf-style.h"
#include "ui/pf-toast.h"
#include "ui/sheet/pf-pin-deck.h"

#define TOAST_SECONDS 12
#define PAUSE_MS 400

struct _PfMatchView
{
  AdwBin parent_instance;

  PfGameTabs *tabs;
  AdwBin *wide_headline;
  AdwBin *tiny_headline;
  GtkLabel *caption;
  GtkWidget *play_tools;
  GtkWidget *over_tools;
  GtkToggleButton *results_tab;
  GtkToggleButton *scores_tab;
  GtkWidget *middle;
  GtkOverlay *overlay;
  GtkBox *pages;
  GtkWidget *foot;
  GtkWidget *season_table;
  GtkWidget *copy_picture;
  GtkWidget *message;
  GtkWidget *teams;
  GtkWidget *onward;

  PfMatchModel *model;
  PfLibrary *library;
  GSettings *settings;
  PfSheetView *sheet;
  GtkWidget *ending; /* these two are made when first needed */
  GtkWidget *deck;
  AdwToast *toast; /* that offers to undo the last change; weak */
  gboolean narrow;
  gboolean tiny;
  gboolean over; /* the chosen game is, a correction aside */
  guint game;
  guint pause_source;
};

G_DEFINE_FINAL_TYPE (PfMatchView, pf_match_view, ADW_TYPE_BIN)

enum
{
  PROP_NARROW = 1,
  PROP_TINY,
};

static gboolean
shows_ending (PfMatchView *self)
{
  return self->over && gtk_toggle_button_get_active (self->results_tab);
}

static void
update_ending (PfMatchView *self)
{
  PfBests bests;

  if (self->ending == NULL)
    {
      self->ending = g_object_new (PF_TYPE_ENDING_VIEW, "vexpand", TRUE, "focusable", TRUE, NULL);
      gtk_box_append (self->pages, self->ending);
    }
  pf_commentary_get_bests (self->model, self->library, &bests);
  pf_ending_view_show (PF_ENDING_VIEW (self->ending), pf_match_model_get_match (self->model),
                       self->game, &bests);
}

/* Beside the sheet as a column, or under it as a row, which gives way to the correction panel. */
static void
update_deck (PfMatchView *self)
{
  gboolean correcting = pf_match_model_get_correction (self->model) != NULL;
  gboolean shown = !self->over && !(correcting && self->narrow)
                   && g_settings_get_boolean (self->settings, "pin-deck");

  if (shown && self->deck == NULL)
    {
      self->deck = pf_pin_deck_new (self->model);
      gtk_box_append (GTK_BOX (self->middle), self->deck);
    }
  if (self->deck == NULL)
    return;

  gtk_widget_set_visible (self->deck, shown);
  gtk_widget_set_sensitive (self->deck, !correcting);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->middle), self->narrow
                                                                     ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->deck), self->narrow
                                                                   ? GTK_ORIENTATION_HORIZONTAL
                                                                   : GTK_ORIENTATION_VERTICAL);
}

/* A notice about one frame is said at that frame, and one about a correction in its panel. */
static void
update_foot (PfMatchView *self)
{
  const char *notice = pf_match_model_get_notice (self->model);
  const PfPlace *place = pf_match_model_get_notice_place (self->model);
  gboolean own = notice != NULL && pf_match_model_get_correction (self->model) == NULL
                 && (place == NULL || shows_ending (self)
                     || pf_sheet_view_get_line (self->sheet, *place) == NULL);
  g_autofree char *message = own                   ? g_strdup (notice)
                             : shows_ending (self) ? g_strdup ("")
                                                   : pf_commentary_explanation (self->model);
  g_autofree char *teams = pf_screen_text_teams (pf_match_model_get_shown (self->model),
                                                 pf_match_model_get_game_index (self->model));
  gboolean in_season = *pf_match_model_get_match (self->model)->season.name != '\0';

  gtk_inscription_set_text (GTK_INSCRIPTION (self->message), message);
  pf_compat_set_accessible_name (self->message, message);
  pf_style_toggle (self->message, "notice", own);
  if (!g_str_equal (teams, gtk_label_get_label (GTK_LABEL (self->teams))))
    gtk_label_set_label (GTK_LABEL (self->teams), teams);
  gtk_widget_set_visible (self->teams, *teams != '\0' && !shows_ending (self));
  gtk_widget_set_visible (self->season_table, in_season);
  gtk_widget_set_visible (self->copy_picture, shows_ending (self) && !(in_season && self->narrow));
  gtk_widget_set_visible (self->onward, self->over);
}

static void
update_pages (PfMatchView *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->pages)) != NULL;
  gboolean was_sheet = gtk_widget_get_visible (GTK_WIDGET (self->sheet));

  if (shows_ending (self))
    update_ending (self);
  if (self->ending != NULL)
    gtk_widget_set_visible (self->ending, shows_ending (self));
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), !shows_ending (self));
  if (had_focus && was_sheet == shows_ending (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  gtk_widget_set_visible (self->play_tools, !self->over);
  gtk_widget_set_visible (self->over_tools, self->over);
  update_deck (self);
  update_foot (self);
}

static void
on_pause (gpointer data)
{
  PfMatchView *self = data;

  self->pause_source = 0;
  pf_library_load (self->library);
}

/* Personal bests need the whole library, and nothing before them does. It is read in a pause, where
 * it holds up neither a ball's paint nor its save. */
static void
prepare_for_the_end (PfMatchView *self)
{
  PfPlace turn;

  g_clear_handle_id (&self->pause_source, g_source_remove);
  if (!pf_match_model_get_cursor (self->model, &turn))
    pf_library_load (self->library);
  else if (turn.box.slot.frame + 2 >= pf_match_model_get_match (self->model)->rules->n_frames)
    self->pause_source = g_timeout_add_once (PAUSE_MS, on_pause, self);
}

static void
update (PfMatchView *self)
{
  const PfCorrection *correction = pf_match_model_get_correction (self->model);
  const PfMatch *match = pf_match_model_get_match (self->model);
  guint game = pf_match_model_get_chosen_game (self->model);
  gboolean over = pf_game_is_over ((correction != NULL ? correction->before : match)->games[game]);
  gboolean has_ended = over && (!self->over || game != self->game);
  g_autofree char *caption = pf_screen_text_match (match);
  PfPlace offer;

  self->over = over;
  self->game = game;
  if (correction != NULL || (over && pf_input_find_ten (self->model, &offer)))
    gtk_toggle_button_set_active (self->scores_tab, TRUE);
  else if (has_ended)
    gtk_toggle_button_set_active (self->results_tab, TRUE);

  pf_game_tabs_update (self->tabs, self->model, self->narrow);
  if (!g_str_equal (caption, gtk_label_get_label (self->caption)))
    gtk_label_set_label (self->caption, caption);
  update_pages (self);
  prepare_for_the_end (self);
}

/* After another change, Undo would take back that one. The message stays until it times out. */
static void
withdraw_undo (PfMatchView *self)
{
  if (self->toast != NULL)
    adw_toast_set_button_label (self->toast, NULL);
  g_clear_weak_pointer (&self->toast);
}

static void
on_discarded (PfMatchView *self)
{
  AdwToast *toast = pf_toast_show (GTK_WIDGET (self),
                                   _ ("Scores were removed. History keeps them under Deleted."));

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo");
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  g_set_weak_pointer (&self->toast, toast);
}

static void
copy_picture (PfMatchView *self)
{
  pf_ending_view_copy_picture (PF_ENDING_VIEW (self->ending));
}

gboolean
pf_match_view_handle_key (PfMatchView *self, const PfKey *key)
{
  gboolean scores = pf_match_model_get_correction (self->model) == NULL && !self->over;

  if (scores && key->letter == 'p' && !key->repeated)
    g_settings_set_boolean (self->settings, "pin-deck", TRUE);
  if (scores && self->deck != NULL && gtk_widget_get_visible (self->deck)
      && pf_pin_deck_handle_key (PF_PIN_DECK (self->deck), key))
    return TRUE;
  return pf_sheet_view_handle_key (self->sheet, key);
}

gboolean
pf_match_view_handle_click (PfMatchView *self, const PfClick *click)
{
  return pf_sheet_view_handle_click (self->sheet, click, GTK_WIDGET (self));
}

static void
arrange (PfMatchView *self)
{
  AdwBin *from = self->tiny ? self->wide_headline : self->tiny_headline;
  AdwBin *to = self->tiny ? self->tiny_headline : self->wide_headline;
  g_autoptr (GtkWidget) headline = NULL;

  if (g_set_object (&headline, adw_bin_get_child (from)))
    {
      adw_bin_set_child (from, NULL);
      adw_bin_set_child (to, headline);
    }
  gtk_inscription_set_min_lines (GTK_INSCRIPTION (self->message), self->tiny ? 3 : 2);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->foot), self->tiny
                                                                   ? GTK_ORIENTATION_VERTICAL
                                                                   : GTK_ORIENTATION_HORIZONTAL);
  update (self);
}

/* No button takes the focus at the end, so that Enter starts the next game. */
static gboolean
pf_match_view_grab_focus (GtkWidget *widget)
{
  PfMatchView *self = PF_MATCH_VIEW (widget);

  if (!shows_ending (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  return gtk_widget_grab_focus (self->ending);
}

static void
pf_match_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PfMatchView *self = PF_MATCH_VIEW (object);

  g_value_set_boolean (value, id == PROP_NARROW ? self->narrow : self->tiny);
}

static void
pf_match_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PfMatchView *self = PF_MATCH_VIEW (object);

  *(id == PROP_NARROW ? &self->narrow : &self->tiny) = g_value_get_boolean (value);
  arrange (self);
}

static void
pf_match_view_unroot (GtkWidget *widget)
{
  withdraw_undo (PF_MATCH_VIEW (widget));

  GTK_WIDGET_CLASS (pf_match_view_parent_class)->unroot (widget);
}

static void
pf_match_view_finalize (GObject *object)
{
  PfMatchView *self = PF_MATCH_VIEW (object);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_object_unref (self->model);
  g_object_unref (self->library);
  g_object_unref (self->settings);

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
  widget_class->focus = pf_focus_only_child;
  widget_class->unroot = pf_match_view_unroot;

  g_object_class_install_property (object_class, PROP_NARROW,
                                   g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_TINY,
                                   g_param_spec_boolean ("tiny", NULL, NULL, FALSE, flags));

  g_type_ensure (PF_TYPE_GAME_TABS);
  gtk_widget_class_set_css_name (widget_class, "matchview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, tabs);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, wide_headline);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, tiny_headline);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, caption);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, play_tools);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, over_tools);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, results_tab);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, scores_tab);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, middle);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, overlay);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, pages);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, foot);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, season_table);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, copy_picture);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, message);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, teams);
  gtk_widget_class_bind_template_child (widget_class, PfMatchView, onward);
  gtk_widget_class_bind_template_callback (widget_class, copy_picture);
}

static void
pf_match_view_init (PfMatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pf_match_view_new (PfMatchModel *model, PfLibrary *library, GSettings *settings)
{
  PfMatchView *self = g_object_new (PF_TYPE_MATCH_VIEW, NULL);

  /* The match may have been left with its panel open. */
  pf_match_model_close_correction (model, TRUE);

  self->model = g_object_ref (model);
  self->library = g_object_ref (library);
  self->settings = g_object_ref (settings);
  pf_match_actions_attach (GTK_WIDGET (self), model, library);

  self->sheet = PF_SHEET_VIEW (pf_sheet_view_new (model, library, TRUE));
  gtk_widget_set_vexpand (GTK_WIDGET (self->sheet), TRUE);
  pf_sheet_view_set_footer (self->sheet, pf_progress_view_new (model, library));
  gtk_box_append (self->pages, GTK_WIDGET (self->sheet));
  adw_bin_set_child (self->wide_headline, pf_headline_new (model, library));
  gtk_overlay_add_overlay (self->overlay,
                           pf_celebration_new (self->sheet, model, library, settings));

  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::match", G_CALLBACK (withdraw_undo), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "discarded", G_CALLBACK (on_discarded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::loaded", G_CALLBACK (update_pages), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::pin-deck", G_CALLBACK (update_deck), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->results_tab, "toggled", G_CALLBACK (update_pages), self,
                           G_CONNECT_SWAPPED);
  arrange (self);
  return GTK_WIDGET (self);
}
