/* Paper as the contents of a file. It is made in memory, because Cairo reports success on a full
 * disk. Free the results with g_bytes_unref(). */

#pragma once

#include "render/paper/pf-paper.h"

/* Gives @surface the title of the sheet, if it is a PDF. */
void pf_paper_describe (const PfPaper *paper, cairo_surface_t *surface);

/* Every page, as vectors with embedded fonts. */
GBytes *pf_paper_to_pdf (const PfPaper *paper, GError **error);

/* One page on white, 2,400 pixels on its long side. */
GBytes *pf_paper_to_png (const PfPaper *paper, guint page, GError **error);
