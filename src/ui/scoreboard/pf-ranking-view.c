#include "ui/scoreboard/pf-ranking-view.h"

#include <glib/gi18n.h>

#include "render/ending/pf-podium.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-paint.h"

#define SLIDE_MS 450
#define TEAM_GAP 0.4     /* in rows */
#define TALLEST_ROW 0.34 /* of the width */

typedef struct
{
  PfStanding standing;
  gboolean is_team;
  gboolean has_medal;
  guint color;
  double share; /* of the leader's total */
  double from;  /* its place in rows from the top, before and after the slide */
  double to;
} Row;

struct _PfRankingView
{
  GtkWidget parent_instance;

  GArray *rows;
  AdwAnimation *slide;
};

G_DEFINE_FINAL_TYPE (PfRankingView, pf_ranking_view, GTK_TYPE_WIDGET)

static double
get_place (PfRankingView *self, const Row *row)
{
  gboolean sliding = adw_animation_get_state (self->slide) == ADW_ANIMATION_PLAYING;

  return sliding ? row->from + (row->to - row->from) * adw_animation_get_value (self->slide)
                 : row->to;
}

static void
fill (GtkSnapshot *snapshot, graphene_rect_t area, float radius, GdkRGBA color)
{
  GskRoundedRect shape;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&shape, &area, radius));
  gtk_snapshot_append_color (snapshot, &color, &area);
  gtk_snapshot_pop (snapshot);
}

static void
paint_rank (GtkWidget *widget, GtkSnapshot *snapshot, const Row *row, graphene_rect_t area)
{
  g_autofree char *rank = g_strdup_printf ("%u", row->standing.rank);
  PfPainter pen = { 0.58 * area.size.height, PANGO_WEIGHT_BOLD, 0.5F,
                    pf_compat_get_color (widget) };

  if (row->has_medal)
    {
      PfRgb metal = pf_podium_get_metal (row->standing.rank);

      fill (snapshot, area, area.size.height / 2,
            (GdkRGBA){ (float) metal.red, (float) metal.green, (float) metal.blue, 1 });
      pen.color = (GdkRGBA){ 0.16F, 0.16F, 0.18F, 1 };
    }
  pf_paint_text (widget, snapshot, &pen, &area, rank);
}

static void
paint_row (GtkWidget *widget, GtkSnapshot *snapshot, const Row *row, graphene_rect_t area)
{
  g_autofree char *total = g_strdup_printf ("%d", row->standing.total);
  float height = area.size.height;
  float medal = MIN (height, area.size.width / 7);
  PfPainter pen = { MIN (0.68 * height, area.size.width / 9), PANGO_WEIGHT_HEAVY, 1,
                    pf_compat_get_color (widget) };
  graphene_rect_t bar =
      GRAPHENE_RECT_INIT (1.2 * medal, area.origin.y, area.size.width - 1.2 * medal, height);
  graphene_rect_t text = bar;

  paint_rank (widget, snapshot, row,
              GRAPHENE_RECT_INIT (0, area.origin.y + (height - medal) / 2, medal, medal));
  fill (snapshot, bar, height / 5, pf_paint_fade (pen.color, 0.06F));
  bar.size.width = MAX (bar.size.width * (float) row->share, height / 2);
  fill (snapshot, bar, height / 5, pf_style_get_shade (row->color, PF_SHADE_TINT));

  graphene_rect_inset (&text, medal / 4, 0);
  pf_paint_text (widget, snapshot, &pen, &text, total);
  text.size.width -= (float) pf_paint_measure (widget, &pen, total) + medal / 4;
  pen = (PfPainter){ 0.92 * pen.size, PANGO_WEIGHT_BOLD, 0,
                     pf_style_get_shade (row->color, PF_SHADE_TEXT), 0.65 * pen.size };
  pf_paint_text (widget, snapshot, &pen, &text, row->standing.name);
}

static void
pf_ranking_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfRankingView *self = PF_RANKING_VIEW (widget);
  double width = gtk_widget_get_width (widget);
  double pitch;

  if (self->rows->len == 0)
    return;

  pitch = MIN (gtk_widget_get_height (widget)
                   / (g_array_index (self->rows, Row, self->rows->len - 1).to + 1),
               TALLEST_ROW * width);
  for (guint i = self->rows->len; i-- > 0;)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      paint_row (widget, snapshot, row,
                 GRAPHENE_RECT_INIT (0, (int) (get_place (self, row) * pitch), width,
                                     (int) (0.9 * pitch)));
    }
}

static void
add_rows (GArray *rows, const PfMatch *match, const PfRanking *ranking, gboolean teams)
{
  double top = rows->len > 0 ? rows->len + TEAM_GAP : 0;

  for (guint i = 0; i < ranking->length; i++)
    {
      const PfStanding *place = &ranking->places[i];
      Row row = { *place,
                  teams,
                  place->rank <= 3 && place->scratch > 0 && top == 0,
                  match->bowlers[place->bowler].color,
                  place->total / (double) MAX (ranking->places[0].total, 1),
                  top + i,
                  top + i };

      g_array_append_val (rows, row);
    }
}

/* Lets each of @rows start from where it is now. Returns whether any has to move. */
static gboolean
find_origins (PfRankingView *self, GArray *rows)
{
  gboolean moves = FALSE;

  for (guint i = 0; i < rows->len; i++)
    for (guint j = 0; j < self->rows->len; j++)
      {
        Row *row = &g_array_index (rows, Row, i);
        const Row *old = &g_array_index (self->rows, Row, j);

        if (old->standing.name == row->standing.name && old->is_team == row->is_team)
          {
            row->from = get_place (self, old);
            moves = moves || row->from != row->to;
          }
      }
  return moves;
}

static void
describe (PfRankingView *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->rows->len; i++)
    pf_podium_append_place (text, &g_array_index (self->rows, Row, i).standing);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

void
pf_ranking_view_show (PfRankingView *self, const PfMatch *match, guint game)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  PfResult result;
  gboolean moves;

  pf_result_for_game (&result, match, game);
  if (result.verdict.by_team)
    add_rows (rows, match, &result.teams, TRUE);
  add_rows (rows, match, &result.bowlers, FALSE);
  moves = find_origins (self, rows);

  g_array_unref (self->rows);
  self->rows = rows;
  if (moves)
    adw_animation_play (self->slide);
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_tick (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
pf_ranking_view_dispose (GObject *object)
{
  g_clear_object (&PF_RANKING_VIEW (object)->slide);
  g_clear_pointer (&PF_RANKING_VIEW (object)->rows, g_array_unref);

  G_OBJECT_CLASS (pf_ranking_view_parent_class)->dispose (object);
}

static void
pf_ranking_view_class_init (PfRankingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_ranking_view_dispose;
  widget_class->snapshot = pf_ranking_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pf_ranking_view_init (PfRankingView *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->slide = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SLIDE_MS,
                                         adw_callback_animation_target_new (on_tick, self, NULL));
  pf_compat_set_accessible_name (GTK_WIDGET (self), _ ("Standings"));
}
