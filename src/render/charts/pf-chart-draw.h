/* Draws charts and pin diagrams with Cairo. Margins follow the font, so larger text clips nothing.
 */

#pragma once

#include <pango/pangocairo.h>

#include "render/charts/pf-chart.h"
#include "render/pf-palette.h"

typedef struct
{
  PangoContext *text;
  double width;
  double height;
  PfRgb ink; /* for text and axes */
  gboolean dark;
} PfCanvas;

/* Calls out the point at the index @selected, unless that is -1. */
void pf_chart_draw (const PfChart *self, cairo_t *cr, const PfCanvas *canvas, int selected);

/* The index of the point nearest to @x. */
int pf_chart_pick (const PfChart *self, const PfCanvas *canvas, double x);

/* A bar from @zero to @end, both fractions of the width, beside a rule at @zero. */
void
pf_chart_draw_change (double zero, double end, guint color, cairo_t *cr, const PfCanvas *canvas);

/* The rack as the bowler sees it, with the pins of @leave filled in the bowler's @color. */
void pf_chart_draw_leave (
    PfLeave leave, const PfRules *rules, guint color, cairo_t *cr, const PfCanvas *canvas);
