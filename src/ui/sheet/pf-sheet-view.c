#include "ui/sheet/pf-sheet-view.h"

#include <glib/gi18n.h>

#include "core/pf-result.h"
#include "model/text/pf-commentary.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-columns.h"
#include "ui/sheet/pf-line-view.h"
#include "ui/sheet/pf-paint.h"

#define MIN_WIDTH 420
#define TALLEST_ROW 0.17 /* of the sheet's width */
#define LINE_INSET 3     /* the border of a line in sheet.css */

struct _PfSheetView
{
  GtkWidget parent_instance;

  PfMatchModel *model;
  PfLibrary *library;
  gboolean controls;
  guint catch_up_source;
  GtkWidget *scroller;
  GtkWidget *rows;
  GtkWidget *lines[PF_MAX_BOWLERS];
  guint n_lines;
  GtkWidget *tab_stop; /* the one frame that takes the focus; weak */
  int heading_height;
  int marked_frame;
};

G_DEFINE_FINAL_TYPE (PfSheetView, pf_sheet_view, GTK_TYPE_WIDGET)

GtkWidget *
pf_sheet_view_get_line (PfSheetView *self, guint line)
{
  return self->lines[line];
}

static void
scroll_to_cursor (PfSheetView *self)
{
  GtkAdjustment *adjustment =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
  double row = gtk_adjustment_get_upper (adjustment) / MAX (self->n_lines, 1);
  PfBox box;

  if (self->model != NULL && pf_match_model_get_cursor (self->model, &box))
    gtk_adjustment_clamp_page (adjustment, row * box.line, row * (box.line + 1));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  scroll_to_cursor (PF_SHEET_VIEW (widget));
  return G_SOURCE_REMOVE;
}

/* The viewport ignores a new position in the middle of its own layout. */
static void
on_room_changed (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
}

/* The sheet is one stop for Tab, and a screen reader follows the cursor. */
static void
move_tab_stop (PfSheetView *self, const char *announcement)
{
  gboolean has_focus = self->tab_stop != NULL && gtk_widget_is_focus (self->tab_stop);
  PfBox box = { 0 };
  GtkWidget *frame;

  if (!pf_match_model_get_cursor (self->model, &box))
    pf_match_model_get_subject (self->model, &box);
  frame = pf_line_view_get_frame (PF_LINE_VIEW (self->lines[box.line]), box.slot.frame);

  gtk_widget_set_focusable (frame, TRUE);
  if (announcement != NULL)
    pf_compat_announce (has_focus ? frame : GTK_WIDGET (self), announcement);
  if (has_focus)
    gtk_widget_grab_focus (frame);
  if (self->tab_stop != NULL && self->tab_stop != frame)
    gtk_widget_set_focusable (self->tab_stop, FALSE);
  g_set_weak_pointer (&self->tab_stop, frame);
}

static void
catch_up (gpointer data)
{
  PfSheetView *self = data;
  g_autofree char *announcement = pf_commentary_announcement (self->model, self->library);

  self->catch_up_source = 0;
  move_tab_stop (self, announcement);
}

static void
set_n_lines (PfSheetView *self, guint n_lines)
{
  for (; self->n_lines < n_lines; self->n_lines++)
    {
      self->lines[self->n_lines] = pf_line_view_new (self->model, self->n_lines, self->controls);
      gtk_box_append (GTK_BOX (self->rows), self->lines[self->n_lines]);
    }
  for (; self->n_lines > n_lines; self->n_lines--)
    {
      /* The focus must not leave with its line. */
      move_tab_stop (self, NULL);
      gtk_box_remove (GTK_BOX (self->rows), self->lines[self->n_lines - 1]);
    }
}

static void
update (PfSheetView *self)
{
  const PfMatch *match = pf_match_model_get_match (self->model);
  PfResult result;
  PfResult series;
  PfBox box;
  int frame = pf_match_model_get_cursor (self->model, &box) ? (int) box.slot.frame : -1;

  pf_result_for_game (&result, match, pf_match_model_get_game_index (self->model));
  pf_result_for_series (&series, match);
  set_n_lines (self, pf_match_model_get_game (self->model)->n_lines);
  for (guint i = 0; i < self->n_lines; i++)
    pf_line_view_update (PF_LINE_VIEW (self->lines[i]), &result, &series);

  if (frame != self->marked_frame)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->marked_frame = frame;
  scroll_to_cursor (self);
}

/* The ball is painted first; the focus and the screen reader follow. */
static void
on_changed (PfSheetView *self)
{
  update (self);
  if (self->catch_up_source == 0)
    self->catch_up_source = g_idle_add_once (catch_up, self);
}

void
pf_sheet_view_set_model (PfSheetView *self,
                         PfMatchModel *model,
                         PfLibrary *library,
                         gboolean controls)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  self->library = g_object_ref (library);
  self->controls = controls;
  g_signal_connect_object (model, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  update (self);
  move_tab_stop (self, NULL);
}

static void
paint_heading (PfSheetView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const PfRules *rules = pf_match_model_get_match (self->model)->rules;
  int width = gtk_widget_get_width (widget) - 2 * LINE_INSET;
  PfColumns columns = pf_columns_fit (rules, width);

  for (guint i = 0; i <= rules->n_frames; i++)
    {
      int right = i < rules->n_frames ? columns.edges[i + 1] : width;
      graphene_rect_t area = GRAPHENE_RECT_INIT (LINE_INSET + columns.edges[i], 0,
                                                 right - columns.edges[i], self->heading_height);
      PfPainter pen = { self->heading_height * 0.7,
                        (int) i == self->marked_frame ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                        0.5F, pf_compat_get_color (widget) };
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      pf_paint_text (widget, snapshot, &pen, &area, i < rules->n_frames ? number : _ ("Total"));
    }
}

static void
pf_sheet_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfSheetView *self = PF_SHEET_VIEW (widget);

  if (self->model != NULL)
    paint_heading (self, snapshot);
  gtk_widget_snapshot_child (widget, self->scroller, snapshot);
}

static void
pf_sheet_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : (int) (7 * pf_style_get_em (widget));
}

static void
pf_sheet_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PfSheetView *self = PF_SHEET_VIEW (widget);
  int least, most;

  gtk_widget_measure (self->rows, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  most = MAX (least * 3 / 2, (int) (width * TALLEST_ROW * self->n_lines));
  self->heading_height =
      (int) MAX (pf_style_get_em (widget) * 1.25, MIN (width, 2 * height) / 64.0);
  pf_place (self->scroller, 0, self->heading_height, width,
            MIN (height - self->heading_height, most));
}

static gboolean
pf_sheet_view_grab_focus (GtkWidget *widget)
{
  PfSheetView *self = PF_SHEET_VIEW (widget);

  return self->tab_stop != NULL && gtk_widget_grab_focus (self->tab_stop);
}

static void
pf_sheet_view_dispose (GObject *object)
{
  PfSheetView *self = PF_SHEET_VIEW (object);

  g_clear_weak_pointer (&self->tab_stop);
  g_clear_pointer (&self->scroller, gtk_widget_unparent);
  g_clear_object (&self->model);
  g_clear_object (&self->library);
  g_clear_handle_id (&self->catch_up_source, g_source_remove);

  G_OBJECT_CLASS (pf_sheet_view_parent_class)->dispose (object);
}

static void
pf_sheet_view_class_init (PfSheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_sheet_view_dispose;
  widget_class->measure = pf_sheet_view_measure;
  widget_class->size_allocate = pf_sheet_view_size_allocate;
  widget_class->snapshot = pf_sheet_view_snapshot;
  widget_class->grab_focus = pf_sheet_view_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "sheet");
}

static void
pf_sheet_view_init (PfSheetView *self)
{
  GtkWidget *viewport;

  self->rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous",
                             TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID, NULL);
  pf_compat_set_accessible_name (self->rows, _ ("Scoresheet"));

  viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", self->rows, "scroll-to-focus", TRUE, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "focusable", FALSE, NULL);
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  g_signal_connect_object (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), "changed",
      G_CALLBACK (on_room_changed), self, G_CONNECT_SWAPPED);
}
