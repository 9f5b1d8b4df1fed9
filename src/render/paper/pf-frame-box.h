/* The inside of one frame on paper: its small boxes, their marks and the running total. */

#pragma once

#include "core/pf-score.h"
#include "render/paper/pf-pen.h"

/* Draws @frame of @line, whose @score is given. The pen must be down. */
void
pf_frame_box_draw (PfPen *pen, PfRect box, const PfLine *line, const PfScore *score, guint frame);
