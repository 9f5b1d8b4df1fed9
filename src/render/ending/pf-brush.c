#include "render/ending/pf-brush.h"

#include <math.h>

#define MOST_SHRINKING 0.67

static PangoRectangle
set_font (PangoLayout *layout, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoRectangle extents;

  pango_font_description_set_absolute_size (font, MAX (floor (size), 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  return extents;
}

double
pf_brush_text (cairo_t *cr,
               const PfCanvas *canvas,
               PfLettering lettering,
               cairo_rectangle_t box,
               const char *text)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (canvas->text);
  PangoRectangle extents;

  if (box.width < 1)
    return 0;

  pango_layout_set_text (layout, text, -1);
  extents = set_font (layout, lettering.size, lettering.weight);
  if (extents.width > box.width)
    {
      double shrinking = MAX (0.96 * box.width / extents.width, MOST_SHRINKING);

      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_width (layout, pango_units_from_double (box.width));
      extents = set_font (layout, lettering.size * shrinking, lettering.weight);
    }

  cairo_move_to (cr, round (box.x + (box.width - extents.width) * lettering.xalign - extents.x),
                 round (box.y + (box.height - extents.height) / 2));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return extents.width;
}

void
pf_brush_box (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  radius = MIN (radius, MIN (box.width, box.height) / 2);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? box.x + box.width - radius : box.x + radius,
               corner < 2 ? box.y + box.height - radius : box.y + radius, radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_fill (cr);
}

void
pf_brush_star (cairo_t *cr, double x, double y, double radius)
{
  for (int i = 0; i < 10; i++)
    {
      double reach = i % 2 == 0 ? radius : 0.45 * radius;

      cairo_line_to (cr, x + reach * sin (i * G_PI / 5), y - reach * cos (i * G_PI / 5));
    }
  cairo_fill (cr);
}

void
pf_brush_crown (cairo_t *cr, double x, double y, double width)
{
  static const double outline[][2] = { { -0.4, 0 },   { -0.5, 0.55 }, { -0.22, 0.3 }, { 0, 0.68 },
                                       { 0.22, 0.3 }, { 0.5, 0.55 },  { 0.4, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, x + outline[i][0] * width, y - outline[i][1] * width);
  cairo_fill (cr);
}

void
pf_brush_badge (
    cairo_t *cr, const PfCanvas *canvas, cairo_rectangle_t box, const char *name, guint color)
{
  g_autofree char *initial = pf_name_dup_initial (name);

  pf_set_color (cr, pf_palette_get (color, PF_SHADE_SOLID, canvas->dark), 1);
  pf_brush_box (cr, box, box.width);
  pf_set_color (cr, pf_palette_get (color, PF_SHADE_ON_SOLID, canvas->dark), 1);
  pf_brush_text (cr, canvas, (PfLettering){ 0.52 * box.height, PANGO_WEIGHT_BOLD, 0.5 }, box,
                 initial);
}
