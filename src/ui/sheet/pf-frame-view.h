/* One frame on the sheet: its boxes, and the running total under them. */

#pragma once

#include <gtk/gtk.h>

#include "core/pf-score.h"

#define PF_TYPE_FRAME_VIEW (pf_frame_view_get_type ())
G_DECLARE_FINAL_TYPE (PfFrameView, pf_frame_view, PF, FRAME_VIEW, GtkWidget)

GtkWidget *pf_frame_view_new (guint frame);

/* Shows this view's frame of @line, with the cursor on the ball @cursor unless that is -1. Returns
 * whether its marks or total have changed. */
gboolean pf_frame_view_update (
    PfFrameView *self, const PfLine *line, const PfScore *score, guint color, int cursor);

/* The ball whose box is at @x. */
guint pf_frame_view_get_ball_at (PfFrameView *self, double x);
