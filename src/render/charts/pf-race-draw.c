#include <math.h>

#include "render/charts/pf-race.h"
#include "render/pf-glyphs.h"

#define SMALLEST_LABEL 0.7 /* of the usual size */
#define CROWD 8            /* with more runners than this, only the first three stand out */

typedef struct
{
  const PfRace *race;
  const PfCanvas *canvas;
  PfRaceFlags flags;
  cairo_t *cr;
  PangoLayout *layout;
  double em; /* the height of a line of text, and the unit of all margins */
  double left;
  double right;
  double top;
  double bottom;
  int highest;
  int step;
  guint n_labels;
  double label_scale;
  double name_width;
} Plot;

static PangoRectangle
set_text (const Plot *self, const char *text, double scale, PangoWeight weight)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoRectangle size;

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (self->layout, attributes);
  pango_layout_set_text (self->layout, text, -1);
  pf_glyphs_replace_missing (self->layout);
  pango_layout_get_pixel_extents (self->layout, NULL, &size);
  return size;
}

static PangoRectangle
set_total (const Plot *self, int total, double scale, PangoWeight weight)
{
  g_autofree char *text = pf_race_dup_total (self->race, total);

  return set_text (self, text, scale, weight);
}

/* Shows the text of @size with the middle of its left edge at @x, @y. */
static void
show_text (const Plot *self, PangoRectangle size, double x, double y)
{
  cairo_move_to (self->cr, x - size.x, y - size.height / 2.0);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

static void
set_shade (const Plot *self, const PfRunner *runner, PfShade shade, double alpha)
{
  pf_set_color (self->cr,
                self->flags & PF_RACE_GREY
                    ? self->canvas->ink
                    : pf_palette_get (runner->color, shade, self->canvas->dark),
                alpha);
}

static double
get_x (const Plot *self, guint step)
{
  return self->left + (self->right - self->left) * step / self->race->n_steps;
}

static double
get_y (const Plot *self, int total)
{
  return self->bottom - (self->bottom - self->top) * total / self->highest;
}

static void
choose_axis (Plot *self)
{
  static const int steps[] = { 1,   2,   5,   10,   20,   25,   50,    100,
                               200, 250, 500, 1000, 2000, 5000, 10000, 50000 };
  int n_rules = (int) CLAMP ((self->bottom - self->top) / (2.5 * self->em), 2, 6);

  self->highest = self->race->half_points ? 10 : 40;
  for (const PfRunner *runner = self->race->runners;
       runner < self->race->runners + self->race->n_runners; runner++)
    for (guint step = runner->first; step <= runner->last; step++)
      self->highest = MAX (self->highest, runner->totals[step]);

  self->step = steps[0];
  for (guint i = 1; i < G_N_ELEMENTS (steps) && self->step * n_rules < self->highest; i++)
    self->step = steps[i] * (self->race->half_points ? 2 : 1);
  self->highest = (self->highest + self->step - 1) / self->step * self->step;
}

/* Labels shrink to share the height, and long names give way to the chart. */
static void
choose_labels (Plot *self)
{
  double lines = (self->bottom - self->top) / self->em + 1;
  double number_width;

  self->label_scale = CLAMP (lines / MAX (self->race->n_runners, 1), SMALLEST_LABEL, 0.95);
  self->n_labels = MIN (self->race->n_runners, (guint) (lines / self->label_scale + 0.001));
  for (guint i = 0; i < self->n_labels; i++)
    {
      double width =
          set_text (self, self->race->runners[i].name, self->label_scale, PANGO_WEIGHT_BOLD).width;

      self->name_width = MAX (self->name_width, MIN (width + 1, self->canvas->width / 5));
    }
  number_width = set_total (self, self->highest + self->race->half_points, self->label_scale,
                            PANGO_WEIGHT_BOLD)
                     .width;
  self->right = self->canvas->width - self->name_width - number_width - 1.5 * self->em;
}

static void
draw_axes (const Plot *self)
{
  guint stride = (guint) ceil (1.3 * self->em / (get_x (self, 1) - self->left));

  for (int total = 0; total <= self->highest; total += self->step)
    {
      PangoRectangle size = set_total (self, total, 0.85, PANGO_WEIGHT_NORMAL);

      pf_set_color (self->cr, self->canvas->ink, total == 0 ? 0.35 : 0.12);
      cairo_rectangle (self->cr, self->left, floor (get_y (self, total)), self->right - self->left,
                       self->em / 18);
      cairo_fill (self->cr);
      pf_set_color (self->cr, self->canvas->ink, 0.7);
      show_text (self, size, self->left - 0.4 * self->em - size.width, get_y (self, total));
    }

  for (guint step = stride; step <= self->race->n_steps; step += stride)
    {
      g_autofree char *number = g_strdup_printf ("%u", self->race->n_skipped + step);
      PangoRectangle size = set_text (self, number, 0.85, PANGO_WEIGHT_NORMAL);

      show_text (self, size, get_x (self, step) - size.width / 2.0, self->bottom + 0.9 * self->em);
    }
}

static void
draw_runner (const Plot *self, guint index)
{
  static const double patterns[][4] = {
    { 1, 0, 1, 0 }, { 3, 2.5, 3, 2.5 }, { 0.01, 2, 0.01, 2 }, { 5, 2, 0.01, 2 }
  };
  const PfRunner *runner = &self->race->runners[index];
  gboolean grey = (self->flags & PF_RACE_GREY) != 0;
  gboolean in_crowd = self->race->n_runners > CROWD && index >= 3;
  guint pattern = (grey ? index : runner->pattern) % G_N_ELEMENTS (patterns);
  double width = self->em / (in_crowd ? 12 : 6.5);
  double dashes[4];

  for (guint i = 0; i < G_N_ELEMENTS (dashes); i++)
    dashes[i] = patterns[pattern][i] * width;
  cairo_set_dash (self->cr, dashes, pattern > 0 ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_set_line_width (self->cr, width);
  set_shade (self, runner, PF_SHADE_SOLID, in_crowd || (grey && index >= 4) ? 0.55 : 1);
  for (guint step = runner->first; step <= runner->last; step++)
    cairo_line_to (self->cr, get_x (self, step), get_y (self, runner->totals[step]));
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);

  cairo_arc (self->cr, get_x (self, runner->last), get_y (self, runner->totals[runner->last]),
             1.5 * width, 0, 2 * G_PI);
  cairo_fill (self->cr);
}

/* Labels that collide form a block, centred on where its members want to be. */
void
pf_race_spread_labels (double *y, guint n, double pitch, double top, double bottom)
{
  struct
  {
    double sum; /* of the places that its members would choose for label 0 */
    guint count;
  } blocks[PF_MAX_BOWLERS];
  guint n_blocks = 0;

  for (guint i = 0; i < n; i++)
    {
      double sum = y[i] - i * pitch;
      guint count = 1;

      for (; n_blocks > 0 && blocks[n_blocks - 1].sum / blocks[n_blocks - 1].count > sum / count;
           n_blocks--)
        {
          sum += blocks[n_blocks - 1].sum;
          count += blocks[n_blocks - 1].count;
        }
      blocks[n_blocks].sum = sum;
      blocks[n_blocks++].count = count;
    }

  for (guint block = 0, i = 0; block < n_blocks; block++)
    for (guint end = i + blocks[block].count; i < end; i++)
      y[i] = i * pitch
             + CLAMP (blocks[block].sum / blocks[block].count, top, bottom - (n - 1) * pitch);
}

/* They stand in one column beyond the furthest runner, each tied to its line by a thread. */
static void
draw_labels (const Plot *self)
{
  const PfRunner *runners = self->race->runners;
  double y[PF_MAX_BOWLERS] = { 0 };
  double x = 0;

  for (guint i = 0; i < self->race->n_runners; i++)
    {
      x = MAX (x, get_x (self, runners[i].last) + 1.1 * self->em);
      y[i] = get_y (self, runners[i].totals[runners[i].last]);
    }
  pf_race_spread_labels (y, self->n_labels, self->label_scale * self->em, self->top, self->bottom);

  cairo_set_line_width (self->cr, self->em / 20);
  for (guint i = 0; i < self->n_labels; i++)
    {
      int total = runners[i].totals[runners[i].last];
      PangoRectangle name;

      set_shade (self, &runners[i], PF_SHADE_SOLID, 0.45);
      cairo_move_to (self->cr, get_x (self, runners[i].last), get_y (self, total));
      cairo_line_to (self->cr, x - 1.1 * self->em, get_y (self, total));
      cairo_line_to (self->cr, x - 0.2 * self->em, y[i]);
      cairo_stroke (self->cr);

      set_shade (self, &runners[i], PF_SHADE_TEXT, 1);
      set_text (self, runners[i].name, self->label_scale, PANGO_WEIGHT_BOLD);
      pango_layout_set_width (self->layout, pango_units_from_double (self->name_width));
      pango_layout_get_pixel_extents (self->layout, NULL, &name);
      show_text (self, name, x, y[i]);
      pango_layout_set_width (self->layout, -1);
      show_text (self, set_total (self, total, self->label_scale, PANGO_WEIGHT_BOLD),
                 x + name.width + 0.25 * self->em, y[i]);
    }
}

static void
draw_title (const Plot *self)
{
  pango_layout_set_width (self->layout, pango_units_from_double (self->canvas->width));
  pf_set_color (self->cr, self->canvas->ink, 1);
  show_text (self, set_text (self, pf_race_get_title (self->race), 1, PANGO_WEIGHT_BOLD), 0,
             0.55 * self->em);
  pango_layout_set_width (self->layout, -1);
}

void
pf_race_draw (const PfRace *self, cairo_t *cr, const PfCanvas *canvas, PfRaceFlags flags)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (canvas->text);
  Plot plot = { self, canvas, flags, cr, layout };

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  plot.em = set_text (&plot, "0", 1, PANGO_WEIGHT_NORMAL).height;
  plot.top = (flags & PF_RACE_TITLE ? 2 : 0.6) * plot.em;
  plot.bottom = canvas->height - 1.4 * plot.em;
  if (plot.bottom - plot.top < 1.5 * plot.em || canvas->width < 10 * plot.em)
    return;

  choose_axis (&plot);
  choose_labels (&plot);
  plot.left = set_total (&plot, plot.highest, 0.85, PANGO_WEIGHT_NORMAL).width + 0.5 * plot.em;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (flags & PF_RACE_TITLE)
    draw_title (&plot);
  draw_axes (&plot);
  for (guint i = self->n_runners; i > 0; i--)
    draw_runner (&plot, i - 1);
  draw_labels (&plot);
  cairo_restore (cr);
}
