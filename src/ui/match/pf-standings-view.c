#include "ui/match/pf-standings-view.h"

#include <glib/gi18n.h>

#include "core/pf-result.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"

struct _PfStandingsView
{
  AdwBin parent_instance;

  PfMatch *match; /* as last shown */
  guint game;
  guint per_row;
};

G_DEFINE_FINAL_TYPE (PfStandingsView, pf_standings_view, ADW_TYPE_BIN)

static GtkWidget *
append_label (GtkWidget *box, const char *text, const char *class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
new_place (const PfMatch *match, const PfStanding *standing)
{
  GtkWidget *place =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);
  g_autofree char *rank = g_strdup_printf ("%u", standing->rank);
  g_autofree char *total = g_strdup_printf ("%d", standing->total);
  g_autofree char *sum = g_strdup_printf ("%d + %d", standing->scratch, standing->handicap);
  /* Translators: read out for a row of the standings: a rank, a bowler or team, and a score. */
  g_autofree char *spoken =
      g_strdup_printf (_ ("Place %u: %s, %d"), standing->rank, standing->name, standing->total);
  guint color = match->bowlers[standing->bowler].color;
  GtkWidget *badge = append_label (place, rank, "initial");

  gtk_widget_set_valign (badge, GTK_ALIGN_CENTER);
  gtk_label_set_xalign (GTK_LABEL (badge), 0.5F);
  pf_style_set_color (badge, color);
  g_object_set (append_label (place, standing->name, "name"), "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 12, "hexpand", TRUE, NULL);
  if (standing->handicap > 0)
    append_label (place, sum, "sum");
  append_label (place, total, "total");

  gtk_widget_add_css_class (place, "place");
  pf_style_toggle (place, "first", standing->rank == 1);
  pf_style_set_color (place, color);
  pf_compat_set_accessible_name (place, spoken);
  return place;
}

static void
add_row (PfStandingsView *self, int row, const char *title, const PfRanking *standings)
{
  GtkGrid *grid = GTK_GRID (adw_bin_get_child (ADW_BIN (self)));
  GtkWidget *places;

  if (standings->length == 0)
    return;

  places = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 4, "accessible-role",
                         GTK_ACCESSIBLE_ROLE_GROUP, "halign", GTK_ALIGN_START, NULL);
  for (guint i = 0; i < standings->length; i++)
    gtk_grid_attach (GTK_GRID (places), new_place (self->match, &standings->places[i]),
                     (int) (i % self->per_row), (int) (i / self->per_row), 1, 1);

  pf_compat_set_accessible_name (places, title);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), 0, row,
                   1, 1);
  gtk_grid_attach (grid, places, 1, row, 1, 1);
}

static void
add_rows (PfStandingsView *self,
          int row,
          const char *title,
          const char *team_title,
          const PfResult *result)
{
  add_row (self, row, title, &result->bowlers);
  add_row (self, row + 1, team_title, &result->teams);
}

void
pf_standings_view_show (PfStandingsView *self, const PfMatch *match, guint game, gboolean narrow)
{
  /* Handicaps make a place wider. */
  guint per_row = pf_match_has_handicaps (match) ? (narrow ? 2 : 4) : (narrow ? 3 : 6);
  PfResult result;
  PfResult series;
  g_autofree char *title = NULL;

  if (match == self->match && game == self->game && per_row == self->per_row)
    return;
  g_clear_pointer (&self->match, pf_match_unref);
  self->match = pf_match_ref (match);
  self->game = game;
  self->per_row = per_row;

  pf_result_for_game (&result, match, game);
  pf_result_for_series (&series, match);
  title = g_strdup_printf (_ ("Game %u"), game + 1);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, "valign",
                                   GTK_ALIGN_CENTER, NULL));
  add_rows (self, 0, title, _ ("Teams"), &result);
  if (match->n_games > 1)
    add_rows (self, 2, _ ("Series"), _ ("Team series"), &series);
}

static void
pf_standings_view_finalize (GObject *object)
{
  g_clear_pointer (&PF_STANDINGS_VIEW (object)->match, pf_match_unref);

  G_OBJECT_CLASS (pf_standings_view_parent_class)->finalize (object);
}

static void
pf_standings_view_class_init (PfStandingsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pf_standings_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "standings");
}

static void
pf_standings_view_init (PfStandingsView *self)
{
}
