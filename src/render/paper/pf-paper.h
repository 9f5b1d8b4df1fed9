/* A sheet laid out on pages: the one renderer behind the printer, the preview, PDF and pictures.
 *
 * It is reference-counted, holds on to all that it needs and never changes, so any thread may draw
 * it. Lengths are in points, and pages count from 0. */

#pragma once

#include <cairo.h>

#include "render/paper/pf-print-job.h"

/* 15 mm, which is more than printers need, and than GTK's own margins for A4 and Letter. */
#define PF_PAGE_MARGIN 42.0

typedef enum
{
  PF_PAPER_A4,
  PF_PAPER_LETTER,
} PfPaperSize;

typedef struct
{
  double width;
  double height;
  double margin; /* left empty on every side */
} PfPageFormat;

typedef struct _PfPaper PfPaper;

/* The paper of the user's locale. */
PfPaperSize pf_paper_size_get_default (void);

PfPageFormat pf_page_format_new (PfPaperSize size, gboolean landscape);

PfPaper *pf_paper_new (const PfPrintJob *sheet, PfPageFormat format);
PfPaper *pf_paper_ref (PfPaper *self);
void pf_paper_unref (PfPaper *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfPaper, pf_paper_unref)

const PfPrintJob *pf_paper_get_sheet (const PfPaper *self);
PfPageFormat pf_paper_get_format (const PfPaper *self);
guint pf_paper_get_n_pages (const PfPaper *self);

/* Draws in points from the corner of the page, and paints no background. */
void pf_paper_draw_page (const PfPaper *self, cairo_t *cr, guint page);

/* Whether any page has a character that no installed font can show. It is printed as “?”. */
gboolean pf_paper_lacks_font (const PfPaper *self);
