/* The shapes and fitted text that podium, cards and celebrations are made of. Each is filled with
 * the current source of @cr, unless it is given a bowler's colour. */

#pragma once

#include "render/charts/pf-chart-draw.h"

#define PF_GOLD ((PfRgb){ 0.965, 0.792, 0.271 })

typedef struct
{
  double size; /* in the units of the canvas */
  PangoWeight weight;
  double xalign;
} PfLettering;

/* One line, centred in the height of @box. It shrinks by up to a third to fit the width, and is
 * then ellipsized. Returns the width that it took. */
double pf_brush_text (cairo_t *cr,
                      const PfCanvas *canvas,
                      PfLettering lettering,
                      cairo_rectangle_t box,
                      const char *text);

void pf_brush_box (cairo_t *cr, cairo_rectangle_t box, double radius);

void pf_brush_star (cairo_t *cr, double x, double y, double radius);

/* A crown of @width that stands on @x, @y. */
void pf_brush_crown (cairo_t *cr, double x, double y, double width);

/* A disc in @color with the initial of @name, centred in the square @box. */
void pf_brush_badge (
    cairo_t *cr, const PfCanvas *canvas, cairo_rectangle_t box, const char *name, guint color);
