/* Shows paper one page at a time, with buttons to turn the pages. */

#pragma once

#include <adwaita.h>

#include "render/paper/pf-paper.h"

#define PF_TYPE_PAPER_VIEW (pf_paper_view_get_type ())
G_DECLARE_FINAL_TYPE (PfPaperView, pf_paper_view, PF, PAPER_VIEW, AdwBin)

/* Takes a reference. The same page stays in view while the sheet is of the same kind. */
void pf_paper_view_set_paper (PfPaperView *self, PfPaper *paper);

/* The view keeps its reference. */
PfPaper *pf_paper_view_get_paper (PfPaperView *self);

guint pf_paper_view_get_page (PfPaperView *self);
