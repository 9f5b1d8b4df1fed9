#include "ui/match/pf-celebration.h"

#include <math.h>

#include "core/pf-result.h"
#include "model/text/pf-commentary.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-paint.h"

#define CHEER_MS 1000
#define WIN_MS 2200
#define N_SPARKS 28

struct _PfCelebration
{
  GtkWidget parent_instance;

  PfSheetView *sheet;
  PfLibrary *library;
  GSettings *settings;
  AdwAnimation *animation;
  char *text;
  PfPlace row;
  guint color;
};

G_DEFINE_FINAL_TYPE (PfCelebration, pf_celebration, GTK_TYPE_WIDGET)

static void
paint_sparks (GtkSnapshot *snapshot, double height, double time)
{
  double flight = adw_easing_ease (ADW_EASE_OUT_CUBIC, time);

  for (guint i = 0; i < N_SPARKS; i++)
    {
      /* Steps of the golden angle scatter evenly and need no random numbers. */
      double angle = i * 2.39996;
      double distance = height * flight * (0.9 + 0.25 * (i % 4));
      GdkRGBA color = pf_paint_fade (pf_style_get_shade (i, PF_SHADE_SOLID), (float) (1 - time));

      gtk_snapshot_append_color (snapshot, &color,
                                 &GRAPHENE_RECT_INIT (cos (angle) * distance * 3,
                                                      sin (angle) * distance * 0.8, height / 7,
                                                      height / 7));
    }
}

static void
paint_banner (PfCelebration *self, GtkSnapshot *snapshot, double height, double room)
{
  PfPainter pen = { height * 0.56, PANGO_WEIGHT_BOLD, 0.5F,
                    pf_style_get_shade (self->color, PF_SHADE_ON_SOLID) };
  double width = MIN (pf_paint_measure (GTK_WIDGET (self), &pen, self->text) + height * 1.2, room);
  graphene_rect_t area = GRAPHENE_RECT_INIT (-width / 2, -height / 2, width, height);
  GdkRGBA fill = pf_style_get_shade (self->color, PF_SHADE_SOLID);
  GskRoundedRect pill;

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&pill, &area, (float) height / 2));
  gtk_snapshot_append_color (snapshot, &fill, &area);
  gtk_snapshot_pop (snapshot);
  graphene_rect_inset (&area, (float) height / 2, 0);
  pf_paint_text (GTK_WIDGET (self), snapshot, &pen, &area, self->text);
}

static void
pf_celebration_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfCelebration *self = PF_CELEBRATION (widget);
  double time = adw_animation_get_value (self->animation);
  double width = gtk_widget_get_width (widget);
  GtkWidget *row = pf_sheet_view_get_line (self->sheet, self->row);
  graphene_rect_t line;
  double height, middle;

  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING || row == NULL
      || !gtk_widget_compute_bounds (row, widget, &line))
    return;

  height = MIN (line.size.height * 0.62, width / 11);
  middle = MIN (line.origin.y + line.size.height / 2, gtk_widget_get_height (widget) - height);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width / 2, MAX (middle, height)));
  paint_sparks (snapshot, height, time);
  gtk_snapshot_push_opacity (snapshot, MIN (MIN (time * 10, (1 - time) * 5), 1));
  paint_banner (self, snapshot, height, width);
  gtk_snapshot_pop (snapshot);
}

static guint
find_winner (PfMatchModel *model)
{
  PfResult result;

  pf_result_for_game (&result, pf_match_model_get_match (model),
                      pf_match_model_get_game_index (model));
  return pf_game_find_line (pf_match_model_get_game (model),
                            pf_result_get_sides (&result)->places[0].bowler);
}

static void
on_bowled (PfCelebration *self, const PfPlace *place, PfMatchModel *model)
{
  const PfMatch *match = pf_match_model_get_match (model);
  gboolean won = pf_game_is_over (pf_match_model_get_game (model));

  if (!g_settings_get_boolean (self->settings, "celebrations"))
    return;

  g_free (self->text);
  self->text = pf_commentary_cheer (model, *place, self->library);
  self->row = *place;
  if (won)
    self->row.box.line = find_winner (model);
  self->color = pf_match_get_bowler (match, pf_place_get_line (self->row, match))->color;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), won ? WIN_MS : CHEER_MS);
  if (*self->text != '\0')
    adw_animation_play (self->animation);
}

static void
stop (PfCelebration *self)
{
  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->animation);
}

static void
on_tick (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
pf_celebration_dispose (GObject *object)
{
  PfCelebration *self = PF_CELEBRATION (object);

  g_clear_object (&self->animation);
  g_clear_object (&self->library);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->text, g_free);

  G_OBJECT_CLASS (pf_celebration_parent_class)->dispose (object);
}

static void
pf_celebration_class_init (PfCelebrationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_celebration_dispose;
  widget_class->snapshot = pf_celebration_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pf_celebration_init (PfCelebration *self)
{
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, CHEER_MS, adw_callback_animation_target_new (on_tick, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
pf_celebration_new (PfSheetView *sheet,
                    PfMatchModel *model,
                    PfLibrary *library,
                    GSettings *settings)
{
  PfCelebration *self = g_object_new (PF_TYPE_CELEBRATION, NULL);

  self->sheet = sheet;
  self->library = g_object_ref (library);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (model, "changed", G_CALLBACK (stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "bowled", G_CALLBACK (on_bowled), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
