#include "render/charts/pf-chart-draw.h"

#include <math.h>

#include "render/pf-glyphs.h"

#define GAP 8.0

/* Where the points go: the canvas without its axes. */
typedef struct
{
  const PfChart *chart;
  const PfCanvas *canvas;
  PangoLayout *layout;
  double left;
  double top;
  double bottom;
  double pitch; /* the width that each point has */
} Plot;

static void
plot_clear (Plot *self)
{
  g_object_unref (self->layout);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plot, plot_clear)

static PangoRectangle
set_text (const Plot *self, const char *text)
{
  PangoRectangle size;

  pango_layout_set_text (self->layout, text, -1);
  pf_glyphs_replace_missing (self->layout);
  pango_layout_get_pixel_extents (self->layout, NULL, &size);
  return size;
}

static PangoRectangle
set_number (const Plot *self, int number)
{
  char text[32];

  g_snprintf (text, sizeof text, "%'d", number);
  return set_text (self, text);
}

static Plot
plot_new (const PfChart *chart, const PfCanvas *canvas)
{
  Plot self = { chart, canvas, pango_layout_new (canvas->text) };
  PangoRectangle number = set_number (&self, chart->top);

  /* Where digits differ in width, the greatest number need not be the widest. */
  for (int value = chart->bottom; value <= chart->top; value += chart->step)
    self.left = MAX (self.left, set_number (&self, value).width + 1.5 * GAP);
  self.top = MAX (number.height / 2.0, GAP);
  self.bottom =
      canvas->height - GAP - set_text (&self, pf_chart_get_point (chart, 0)->label).height;
  self.pitch = MAX (canvas->width - self.left - GAP / 2, 1) / chart->points->len;
  return self;
}

static double
get_x (const Plot *self, guint index)
{
  return self->left + (index + 0.5) * self->pitch;
}

static double
get_y (const Plot *self, double value)
{
  const PfChart *chart = self->chart;

  return self->bottom
         - (self->bottom - self->top) * (value - chart->bottom) / (chart->top - chart->bottom);
}

static void
set_shade (const Plot *self, cairo_t *cr, PfShade shade, double alpha)
{
  pf_set_color (cr, pf_palette_get (self->chart->color, shade, self->canvas->dark), alpha);
}

static void
show_text (const Plot *self, cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, round (x), round (y));
  pango_cairo_show_layout (cr, self->layout);
  cairo_new_path (cr);
}

static void
fill_rule (const Plot *self, cairo_t *cr, cairo_rectangle_t rule, double alpha)
{
  pf_set_color (cr, self->canvas->ink, alpha);
  cairo_rectangle (cr, floor (rule.x), floor (rule.y), rule.width, rule.height);
  cairo_fill (cr);
}

static void
draw_side_axis (const Plot *self, cairo_t *cr)
{
  for (int value = self->chart->bottom; value <= self->chart->top; value += self->chart->step)
    {
      PangoRectangle size = set_number (self, value);
      double y = get_y (self, value);

      fill_rule (self, cr,
                 (cairo_rectangle_t){ self->left, y, self->canvas->width - self->left, 1 },
                 value == self->chart->bottom ? 0.45 : 0.12);
      pf_set_color (cr, self->canvas->ink, 0.8);
      show_text (self, cr, self->left - GAP - size.width, y - size.height / 2.0);
    }
}

/* Labels each point that begins a new day or range, where there is room. */
static void
draw_lower_axis (const Plot *self, cairo_t *cr)
{
  double free_from = 0;

  for (guint i = 0; i < self->chart->points->len; i++)
    {
      const PfChartPoint *point = pf_chart_get_point (self->chart, i);
      double width;
      double x;

      if (get_x (self, i) < free_from || (i > 0 && g_str_equal (point->label, point[-1].label)))
        continue;

      width = set_text (self, point->label).width;
      /* A letter such as J can reach out to the left of its place. */
      x = i == 0 ? MAX (get_x (self, i) - width / 2, GAP) : get_x (self, i) - width / 2;
      if (x < free_from || x + width > self->canvas->width)
        continue;

      fill_rule (self, cr, (cairo_rectangle_t){ get_x (self, i), self->bottom + 1, 1, GAP / 2 },
                 0.45);
      pf_set_color (cr, self->canvas->ink, 0.8);
      show_text (self, cr, x, self->bottom + GAP);
      free_from = x + width + GAP * (self->chart->kind == PF_CHART_PROGRESS ? 5 : 1);
    }
}

/* A single game is a stroke of no length, which its round caps make a dot. */
static void
draw_scores (const Plot *self, cairo_t *cr, int selected)
{
  for (guint i = 0; i < self->chart->points->len; i++)
    {
      const PfChartPoint *point = pf_chart_get_point (self->chart, i);
      gboolean dot = point->low == point->high;

      set_shade (self, cr, PF_SHADE_SOLID, (int) i == selected ? 1 : dot ? 0.6 : 0.3);
      cairo_set_line_width (cr,
                            CLAMP (self->pitch * 0.7, dot ? 4 : 2, 10) + ((int) i == selected) * 3);
      cairo_move_to (cr, get_x (self, i), get_y (self, point->low));
      cairo_line_to (cr, get_x (self, i), get_y (self, point->high));
      cairo_stroke (cr);
    }

  for (guint i = 0; i < self->chart->points->len; i++)
    cairo_line_to (cr, get_x (self, i), get_y (self, pf_chart_get_point (self->chart, i)->average));
  set_shade (self, cr, PF_SHADE_TEXT, 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
draw_bars (const Plot *self, cairo_t *cr, int selected)
{
  double width = MIN (self->pitch * 0.86, 120);

  for (guint i = 0; i < self->chart->points->len; i++)
    {
      double y = floor (get_y (self, pf_chart_get_point (self->chart, i)->high));

      set_shade (self, cr, PF_SHADE_SOLID, selected < 0 || (int) i == selected ? 1 : 0.55);
      cairo_rectangle (cr, round (get_x (self, i) - width / 2), y, round (width),
                       floor (self->bottom) - y);
      cairo_fill (cr);
    }
}

/* Above the point, or below it if there is no room, and always within the canvas. */
static void
draw_callout (const Plot *self, cairo_t *cr, guint index)
{
  const PfChartPoint *point = pf_chart_get_point (self->chart, index);
  double y = get_y (self, point->high);
  PangoRectangle size;
  double x;

  pango_layout_set_width (self->layout,
                          pango_units_from_double (MAX (self->canvas->width - 4 * GAP, 1)));
  size = set_text (self, point->text);
  x = MAX (MIN (get_x (self, index) - size.width / 2.0, self->canvas->width - size.width - GAP),
           GAP);
  y = y - size.height - 3 * GAP >= 0 ? y - size.height - 2.25 * GAP : y + 2.25 * GAP;

  /* The stroke pads the box and rounds its corners. */
  set_shade (self, cr, PF_SHADE_SOLID, 1);
  cairo_rectangle (cr, x - 2, y + 1, size.width + 4, size.height - 2);
  cairo_set_line_width (cr, 1.5 * GAP);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  set_shade (self, cr, PF_SHADE_ON_SOLID, 1);
  show_text (self, cr, x - size.x, y);
}

void
pf_chart_draw (const PfChart *self, cairo_t *cr, const PfCanvas *canvas, int selected)
{
  g_auto (Plot) plot = plot_new (self, canvas);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_side_axis (&plot, cr);
  draw_lower_axis (&plot, cr);
  if (self->kind == PF_CHART_PROGRESS)
    draw_scores (&plot, cr, selected);
  else
    draw_bars (&plot, cr, selected);
  if (selected >= 0)
    draw_callout (&plot, cr, selected);
  cairo_restore (cr);
}

int
pf_chart_pick (const PfChart *self, const PfCanvas *canvas, double x)
{
  g_auto (Plot) plot = plot_new (self, canvas);

  return (int) CLAMP ((x - plot.left) / plot.pitch, 0, self->points->len - 1);
}

void
pf_chart_draw_change (double zero, double end, guint color, cairo_t *cr, const PfCanvas *canvas)
{
  double from = round (zero * (canvas->width - 1));
  double to = round (end * (canvas->width - 1));

  pf_set_color (cr, pf_palette_get (color, PF_SHADE_SOLID, canvas->dark), end > zero ? 1 : 0.45);
  cairo_rectangle (cr, from, round (canvas->height * 0.2), to - from, round (canvas->height * 0.6));
  cairo_fill (cr);
  pf_set_color (cr, canvas->ink, 0.45);
  cairo_rectangle (cr, from, 0, 1, canvas->height);
  cairo_fill (cr);
}

void
pf_chart_draw_leave (
    PfLeave leave, const PfRules *rules, guint color, cairo_t *cr, const PfCanvas *canvas)
{
  /* Neighbours in a row are two columns apart, and rows are as far apart as in a real rack. */
  double column_width = MIN (canvas->width / 8, canvas->height / (3 * sqrt (3) + 2));
  double row_height = sqrt (3) * column_width;

  for (guint pin = 1; pin <= rules->n_pins; pin++)
    {
      gboolean stands = (leave & PF_PIN (pin)) != 0;
      guint column;
      guint row;

      pf_leave_locate_pin (rules, pin, &column, &row);
      pf_set_color (cr, stands ? pf_palette_get (color, PF_SHADE_SOLID, canvas->dark) : canvas->ink,
                    stands ? 1 : 0.25);
      cairo_arc (cr, canvas->width / 2 + (column - 3.0) * column_width,
                 canvas->height / 2 + (1.5 - row) * row_height,
                 column_width * (stands ? 0.85 : 0.4), 0, 2 * G_PI);
      cairo_fill (cr);
    }
}
