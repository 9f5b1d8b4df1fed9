#include "ui/sheet/pf-sheet-view-private.h"

#include "ui/pf-children.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-columns.h"

#define LEAST_WIDTH 300
#define LANE_EMS 38
#define FOOTER_EMS 11
#define PANEL_EMS 46
#define ARROW 10

/* A row's height, as a share of its width. */
#define SNUG_ROW 0.09 /* it shrinks no further to make room for the footer */
#define ROOMY_ROW 0.118
#define TALLEST_ROW 0.17

guint
pf_sheet_layout_count_fitting (PfSheetView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!self->controls)
    return PF_MAX_BOWLERS;
  return (guint) (gtk_widget_get_width (widget) / (LANE_EMS * pf_style_get_em (widget)));
}

static int
get_tallest (PfSheetView *self, int width, double share)
{
  int height = 0;

  for (guint i = 0; i < self->n_views; i++)
    height = MAX (height, pf_lane_view_get_height (self->views[i], width, share));
  return height;
}

static guint
count_most_rows (PfSheetView *self)
{
  guint most = 1;

  for (guint i = 0; i < self->n_views; i++)
    most = MAX (most, pf_line_grid_count_rows (pf_lane_view_get_grid (self->views[i])));
  return most;
}

/* Rows are as high in a lane with few bowlers as in the fullest, unless that one has to scroll. */
static void
place_lane (PfSheetView *self, PfLaneView *view, int x, int y, int width, int height)
{
  PfLineGrid *grid = pf_lane_view_get_grid (view);
  int least = pf_lane_view_get_height (view, width, 0);
  int top = least - pf_line_grid_get_height (grid, width, 0);
  int own =
      top + (height - top) / (int) count_most_rows (self) * (int) pf_line_grid_count_rows (grid);

  pf_place (GTK_WIDGET (view), x, y, width, self->controls ? MIN (MAX (own, least), height) : own);
}

/* A repair changes the frames around its own, so the panel steps aside for the preview. */
static int
find_panel_left (PfSheetView *self, int middle, int own_width, int width)
{
  if (pf_correction_is_repair (pf_match_model_get_correction (self->model)))
    return middle < width / 2 ? MAX (width - own_width, 0) : 0;
  return MAX (MIN (middle - own_width / 2, width - own_width), 0);
}

/* Under its frame, or else over it. Returns how far the lanes must rise if it fits neither way. */
static int
place_panel (PfSheetView *self, int width, int height)
{
  GtkWidget *panel = GTK_WIDGET (self->panel);
  GtkWidget *frame =
      pf_sheet_view_get_frame (self, pf_match_model_get_correction (self->model)->place);
  int own_width, own_height, middle, above, below, rise, x, y;
  graphene_rect_t at;

  if (frame == NULL || !gtk_widget_compute_bounds (frame, GTK_WIDGET (self), &at))
    at = GRAPHENE_RECT_INIT (0, 0, width, 0);
  gtk_widget_measure (panel, GTK_ORIENTATION_HORIZONTAL, -1, &own_width, NULL, NULL, NULL);
  own_width = MAX (own_width, MIN (width, (int) (PANEL_EMS * pf_style_get_em (panel))));
  gtk_widget_measure (panel, GTK_ORIENTATION_VERTICAL, own_width, NULL, &own_height, NULL, NULL);

  middle = (int) (at.origin.x + at.size.width / 2);
  above = (int) at.origin.y - ARROW - own_height;
  below = (int) (at.origin.y + at.size.height) + ARROW;
  x = find_panel_left (self, middle, own_width, width);
  y = below + own_height > height && above >= 0 ? above : below;
  y = MAX (MIN (y, height - own_height), 0);
  rise = y == above ? 0 : MAX (MIN (below - y, (int) at.origin.y), 0);

  self->arrow = (graphene_rect_t){ { (float) middle, (float) (y == above ? y + own_height : y) } };
  if (middle > x + 2 * ARROW && middle < x + own_width - 2 * ARROW)
    self->arrow.size.height = y == above ? -ARROW : ARROW;
  pf_place (panel, x, y, own_width, own_height);
  return rise;
}

/* Returns the height that the lanes get of @room. */
static int
place_footer (PfSheetView *self, int width, int top, int room, int lane_width)
{
  int least = (int) (FOOTER_EMS * pf_style_get_em (GTK_WIDGET (self)));
  gboolean fits = self->footer != NULL && gtk_widget_get_visible (self->footer)
                  && get_tallest (self, lane_width, SNUG_ROW) + least <= room;
  int lanes = fits ? MIN (get_tallest (self, lane_width, ROOMY_ROW), room - least)
                   : MIN (get_tallest (self, lane_width, TALLEST_ROW), room);

  if (self->footer != NULL)
    gtk_widget_set_child_visible (self->footer, fits);
  if (fits)
    pf_place (self->footer, 0, top + lanes, width, room - lanes);
  return lanes;
}

static void
place_lanes (PfSheetView *self, int top, int width, int height)
{
  int columns =
      (int) (self->controls ? self->n_views
                            : pf_columns_count (self->n_views,
                                                PF_BARE_ROW_ASPECT / (count_most_rows (self) + 1),
                                                width, height));
  int rows = ((int) self->n_views + columns - 1) / columns;
  int each = (width + PF_COLUMN_GAP) / columns;
  int switcher = 0;
  int lanes;

  if (gtk_widget_get_visible (self->switcher))
    {
      gtk_widget_measure (self->switcher, GTK_ORIENTATION_VERTICAL, -1, &switcher, NULL, NULL,
                          NULL);
      pf_place (self->switcher, 0, top, width, switcher);
    }

  top += switcher;
  lanes = place_footer (self, width, top, (height - switcher) / rows, each - PF_COLUMN_GAP);
  for (int i = 0; i < (int) self->n_views; i++)
    place_lane (self, self->views[i], i % columns * each, top + i / columns * lanes,
                each - PF_COLUMN_GAP, lanes);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PfSheetView *self = PF_SHEET_VIEW (widget);
  int rise = 0;

  place_lanes (self, 0, width, height);
  if (self->panel != NULL && gtk_widget_get_visible (GTK_WIDGET (self->panel)))
    rise = place_panel (self, width, height);
  if (rise > 0)
    place_lanes (self, -rise, width, height);
  gtk_widget_set_overflow (widget, rise > 0 ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE);

  if (self->n_fitting != pf_sheet_layout_count_fitting (self))
    pf_sheet_view_queue_refit (self);
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? LEAST_WIDTH
                            : (int) (7 * pf_style_get_em (widget));
}

static void
paint_arrow (PfSheetView *self, GtkSnapshot *snapshot)
{
  const PfMatch *match = pf_match_model_get_match (self->model);
  const PfLine *line =
      pf_place_get_line (pf_match_model_get_correction (self->model)->place, match);
  GdkRGBA color = pf_style_get_shade (pf_match_get_bowler (match, line)->color, PF_SHADE_SOLID);
  graphene_point_t base = self->arrow.origin;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (base.x - ARROW, base.y - ARROW, 2 * ARROW, 2 * ARROW));

  cairo_move_to (cr, base.x - ARROW, base.y);
  cairo_line_to (cr, base.x, base.y - self->arrow.size.height);
  cairo_line_to (cr, base.x + ARROW, base.y);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
paint (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PfSheetView *self = PF_SHEET_VIEW (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
  if (pf_match_model_get_correction (self->model) != NULL)
    paint_arrow (self, snapshot);
}

void
pf_sheet_layout_install (GtkWidgetClass *widget_class)
{
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = paint;
}
