/* The first three places on their steps. Those who tie share a step. */

#pragma once

#include "core/pf-result.h"
#include "render/charts/pf-chart-draw.h"

/* Draws the sides of @result, which is of @match, so that the steps stand on the canvas's edge. */
void
pf_podium_draw (const PfResult *result, const PfMatch *match, cairo_t *cr, const PfCanvas *canvas);
