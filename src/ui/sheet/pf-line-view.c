#include "ui/sheet/pf-line-view.h"

#include <glib/gi18n.h>

#include "model/text/pf-commentary.h"
#include "model/text/pf-screen-text.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-bowler-menu.h"
#include "ui/sheet/pf-columns.h"
#include "ui/sheet/pf-fit-label.h"
#include "ui/sheet/pf-frame-view.h"
#include "ui/sheet/pf-pin-row.h"

#define BUTTON_SHARE 0.33 /* of the row's height */
#define WIDTH_FOR_INITIAL 150

struct _PfLineView
{
  GtkWidget parent_instance;

  PfMatchModel *model;
  guint line;
  const PfRules *rules;
  PfBowler bowler; /* as last shown */

  GtkWidget *plate; /* the menu button behind the initial and the name */
  GtkWidget *initial;
  GtkWidget *name;
  GtkWidget *frames[PF_MAX_FRAMES];
  GtkWidget *pins;
  GtkWidget *total;
  graphene_rect_t pointer; /* the triangle at the plate's edge */
};

G_DEFINE_FINAL_TYPE (PfLineView, pf_line_view, GTK_TYPE_WIDGET)

GtkWidget *
pf_line_view_get_frame (PfLineView *self, guint frame)
{
  return self->frames[frame];
}

static void
update_name (PfLineView *self, const PfBowler *bowler, const PfResult *result)
{
  g_autofree char *caption =
      pf_screen_text_name (pf_match_model_get_match (self->model),
                           pf_match_model_get_game_index (self->model), self->line, result);

  if (pf_fit_label_set_text (PF_FIT_LABEL (self->name), bowler->name, caption))
    {
      g_autofree char *initial = pf_name_dup_initial (bowler->name);

      pf_fit_label_set_text (PF_FIT_LABEL (self->initial), initial, NULL);
      pf_compat_set_accessible_name (GTK_WIDGET (self), bowler->name);
      pf_compat_set_accessible_name (self->plate, bowler->name);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->plate),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption, -1);
    }
}

static void
update_total (PfLineView *self,
              const PfBowler *bowler,
              int total,
              const PfResult *result,
              const PfResult *series)
{
  g_autofree char *text = g_strdup_printf ("%d", total);
  g_autofree char *caption = pf_screen_text_total (pf_match_model_get_match (self->model),
                                                   pf_match_model_get_game_index (self->model),
                                                   self->line, result, series);

  if (pf_fit_label_set_text (PF_FIT_LABEL (self->total), text, caption)
      || bowler->name != self->bowler.name)
    {
      /* Translators: read out for a bowler's score in this game. */
      g_autofree char *name = g_strdup_printf (_ ("%s, total %d"), bowler->name, total);

      gtk_accessible_update_property (GTK_ACCESSIBLE (self->total), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption, -1);
    }
}

static void
update_frames (PfLineView *self, const PfBowler *bowler, const PfScore *score, const PfSlot *cursor)
{
  const PfLine *line = pf_match_model_get_line (self->model, self->line);

  for (guint i = 0; i < self->rules->n_frames; i++)
    if (pf_frame_view_update (PF_FRAME_VIEW (self->frames[i]), line, score, bowler->color,
                              cursor != NULL && cursor->frame == i ? (int) cursor->ball : -1)
        || bowler->name != self->bowler.name)
      {
        g_autofree char *name = pf_commentary_frame (self->model, self->line, i);

        pf_compat_set_accessible_name (self->frames[i], name);
      }
}

void
pf_line_view_update (PfLineView *self, const PfResult *result, const PfResult *series)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const PfLine *line = pf_match_model_get_line (self->model, self->line);
  const PfBowler *bowler = pf_match_get_bowler (pf_match_model_get_match (self->model), line);
  PfBox cursor;
  gboolean has_cursor =
      pf_match_model_get_cursor (self->model, &cursor) && cursor.line == self->line;
  const PfStanding *place = pf_result_find_bowler (result, line->bowler);
  PfScore score;

  pf_line_score (line, &score);
  update_name (self, bowler, result);
  update_frames (self, bowler, &score, has_cursor ? &cursor.slot : NULL);
  update_total (self, bowler, place != NULL ? place->total : score.total, result, series);
  if (self->pins != NULL)
    pf_pin_row_update (PF_PIN_ROW (self->pins));

  pf_style_set_color (widget, bowler->color);
  pf_style_toggle (widget, "live", has_cursor);
  pf_style_toggle (widget, "up", has_cursor && !pf_match_model_get_selection (self->model, NULL));
  pf_style_toggle (widget, "away", line->away);
  self->bowler = *bowler;
}

static void
allocate_name (PfLineView *self, int width, int height, int pad)
{
  int reach = MIN (height / 5, width / 12);
  int inner = width - reach - pad;
  int badge = width >= WIDTH_FOR_INITIAL ? MIN (height * 0.5, width * 0.2) : 0;
  int left = badge > 0 ? badge + badge / 4 + 2 * pad : 2 * pad;

  self->pointer = GRAPHENE_RECT_INIT (inner, height / 2.0 - reach, reach, 2 * reach);
  pf_place (self->plate, 0, 0, inner, height);
  gtk_widget_set_child_visible (self->initial, badge > 0);
  pf_place (self->initial, 2 * pad, (height - badge) / 2, badge, badge);
  pf_fit_label_set_max_size (PF_FIT_LABEL (self->name), (inner - left) * 0.26);
  pf_place (self->name, left, pad, inner - left - pad, height - 2 * pad);
}

static void
pf_line_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PfLineView *self = PF_LINE_VIEW (widget);
  PfColumns columns = pf_columns_fit (self->rules, width);
  int right = columns.edges[self->rules->n_frames];
  int pad = CLAMP (MIN (height / 24, width / 200), 3, 10);
  int buttons = self->pins != NULL ? (int) (height * BUTTON_SHARE) : 0;
  int frames = height - 2 * pad - (buttons > 0 ? buttons + pad : 0);

  allocate_name (self, columns.name_width, height, pad);
  for (guint i = 0; i < self->rules->n_frames; i++)
    pf_place (self->frames[i], columns.edges[i], pad, columns.edges[i + 1] - columns.edges[i],
              frames);
  if (self->pins != NULL)
    pf_place (self->pins, columns.name_width, frames + 2 * pad, right - columns.name_width,
              buttons);

  pf_fit_label_set_max_size (PF_FIT_LABEL (self->total), (width - right) * 0.42);
  pf_place (self->total, right + pad, pad, width - right - 2 * pad, height - 2 * pad);
}

/* The plate of the bowler who is up points at their frames, so colour is not the only sign. */
static void
pf_line_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfLineView *self = PF_LINE_VIEW (widget);

  if (gtk_widget_has_css_class (widget, "up"))
    {
      const graphene_rect_t *area = &self->pointer;
      GdkRGBA color = pf_style_get_shade (self->bowler.color, PF_SHADE_SOLID);
      cairo_t *cr = gtk_snapshot_append_cairo (snapshot, area);

      cairo_move_to (cr, area->origin.x, area->origin.y);
      cairo_rel_line_to (cr, area->size.width, area->size.height / 2);
      cairo_rel_line_to (cr, -area->size.width, area->size.height / 2);
      gdk_cairo_set_source_rgba (cr, &color);
      cairo_fill (cr);
      cairo_destroy (cr);
    }
  GTK_WIDGET_CLASS (pf_line_view_parent_class)->snapshot (widget, snapshot);
}

static void
on_released (PfLineView *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  PfColumns columns = pf_columns_fit (self->rules, gtk_widget_get_width (GTK_WIDGET (self)));

  for (guint i = 0; i < self->rules->n_frames; i++)
    if (picked == self->frames[i])
      {
        guint ball = pf_frame_view_get_ball_at (PF_FRAME_VIEW (picked), x - columns.edges[i]);

        pf_match_model_select (self->model, (PfBox){ self->line, { i, ball } });
      }
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  PfLineView *self = data;
  g_autoptr (GMenuModel) menu = pf_bowler_menu_new (self->model, self->line);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
pf_line_view_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (pf_line_view_parent_class)->dispose (object);
}

static void
pf_line_view_class_init (PfLineViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_line_view_dispose;
  widget_class->size_allocate = pf_line_view_size_allocate;
  widget_class->snapshot = pf_line_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "line");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ROW);
}

static void
pf_line_view_init (PfLineView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static GtkWidget *
add (PfLineView *self, GtkWidget *child, const char *class)
{
  if (class != NULL)
    gtk_widget_add_css_class (child, class);
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

static GtkWidget *
new_plate (PfLineView *self)
{
  GtkWidget *plate = g_object_new (GTK_TYPE_MENU_BUTTON, "child", adw_bin_new (), "has-frame",
                                   FALSE, "direction", GTK_ARROW_RIGHT, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (plate), create_menu, self, NULL);
  gtk_widget_set_tooltip_text (plate, _ ("Bowler’s Menu"));
  return plate;
}

GtkWidget *
pf_line_view_new (PfMatchModel *model, guint line, gboolean controls)
{
  PfLineView *self = g_object_new (PF_TYPE_LINE_VIEW, NULL);
  const GtkAccessibleRole silent = GTK_ACCESSIBLE_ROLE_PRESENTATION;

  self->model = model;
  self->line = line;
  self->rules = pf_match_model_get_match (model)->rules;

  self->plate = add (self, controls ? new_plate (self) : adw_bin_new (), "plate");
  self->initial = add (self, pf_fit_label_new (0.55, PANGO_WEIGHT_BOLD, 0.5F, silent), "initial");
  self->name = add (self, pf_fit_label_new (0.36, PANGO_WEIGHT_BOLD, 0, silent), "name");
  for (guint i = 0; i < self->rules->n_frames; i++)
    self->frames[i] = add (self, pf_frame_view_new (i), NULL);
  if (controls)
    self->pins = add (self, pf_pin_row_new (model, line), NULL);
  self->total = add (
      self, pf_fit_label_new (0.5, PANGO_WEIGHT_ULTRABOLD, 0.5F, GTK_ACCESSIBLE_ROLE_LABEL), NULL);
  return GTK_WIDGET (self);
}
