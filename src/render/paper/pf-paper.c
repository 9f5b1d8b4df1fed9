#include "render/paper/pf-paper.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "render/paper/pf-compose.h"

#define FOOTER_HEIGHT 16.0

/* Keeps the outer half of a rule off the margin. */
#define BLEED 1.0

/* The short side that the sheets are designed for, as on A4 and Letter. Other paper is scaled. */
#define LEAST_SIDE 500.0
#define GREATEST_SIDE 540.0

struct _PfPaper
{
  PfPrintJob sheet;
  PfBests bests;
  PfPageFormat format;
  double scale;
  double stretch;
  guint n_pages;
};

PfPaperSize
pf_paper_size_get_default (void)
{
#ifdef __GLIBC__
  /* The C library returns this number, of millimetres, in the bytes of a pointer. */
  union
  {
    const char *string;
    guint word;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.word == 216)
    return PF_PAPER_LETTER;
#endif
  return PF_PAPER_A4;
}

PfPageFormat
pf_page_format_new (PfPaperSize size, gboolean landscape)
{
  double width = size == PF_PAPER_LETTER ? 8.5 * 72 : 210 / 25.4 * 72;
  double height = size == PF_PAPER_LETTER ? 11 * 72 : 297 / 25.4 * 72;

  return (PfPageFormat){ landscape ? height : width, landscape ? width : height, PF_PAGE_MARGIN };
}

static void
draw_footer (PfPen *pen, PfRect box, guint page, guint n_pages)
{
  PfType type = { 7.5, PF_WEIGHT_REGULAR, PF_ALIGN_RIGHT, PF_INK_GREY };

  pf_rect_cut_top (&box, FOOTER_HEIGHT - 10);
  pf_pen_print (pen, box, type, _ ("Page %u of %u"), page + 1, n_pages);
  type.align = PF_ALIGN_LEFT;
  pf_pen_write (pen, box, type, "Pinfall");
}

typedef struct
{
  guint n_pages;
  gboolean lacks_font;
} Outcome;

/* Lays out the whole sheet, and draws @page if there is a @cr. */
static Outcome
compose (const PfPaper *self, double stretch, cairo_t *cr, guint page)
{
  static void (*const composers[PF_N_SHEET_KINDS]) (PfFlow *, const PfPrintJob *) = {
    [PF_PRINT_MATCH] = pf_compose_match,
    [PF_PRINT_KEEPSAKE] = pf_compose_keepsake,
    [PF_PRINT_BLANK] = pf_compose_blank,
  };
  double inset = self->format.margin / self->scale + BLEED;
  PfRect box = pf_rect_inset (
      (PfRect){ 0, 0, self->format.width / self->scale, self->format.height / self->scale }, inset,
      inset);
  PfFlow flow = { .cr = cr, .wanted = page, .stretch = stretch };

  flow.area = pf_rect_cut_top (&box, box.height - FOOTER_HEIGHT);
  pf_pen_init (&flow.pen);
  composers[self->sheet.kind](&flow, &self->sheet);
  flow.pen.cr = cr;
  draw_footer (&flow.pen, box, page, flow.n_pages);
  pf_pen_clear (&flow.pen);
  return (Outcome){ flow.n_pages, flow.pen.lacks_font };
}

/* Uses the fewest pages, with rows as tall as those allow. */
static void
paginate (PfPaper *self)
{
  self->n_pages = compose (self, 0, NULL, 0).n_pages;
  for (guint parts = 2; parts <= 32; parts *= 2)
    if (compose (self, self->stretch + 1.0 / parts, NULL, 0).n_pages == self->n_pages)
      self->stretch += 1.0 / parts;
}

PfPaper *
pf_paper_new (const PfPrintJob *sheet, PfPageFormat format)
{
  PfPaper *self = g_atomic_rc_box_new0 (PfPaper);
  double side = MIN (format.width, format.height);

  /* A label or a postcard keeps at least half of its width. */
  format.margin = MIN (format.margin, side / 4);
  side -= 2 * format.margin;
  self->format = format;
  self->scale = side / CLAMP (side, LEAST_SIDE, GREATEST_SIDE);
  self->sheet = *sheet;
  if (sheet->match != NULL)
    pf_match_ref (sheet->match);
  if (sheet->bests != NULL)
    {
      self->bests = *sheet->bests;
      self->sheet.bests = &self->bests;
    }
  paginate (self);
  return self;
}

PfPaper *
pf_paper_ref (PfPaper *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PfPaper *self = data;

  if (self->sheet.match != NULL)
    pf_match_unref ((PfMatch *) self->sheet.match);
}

void
pf_paper_unref (PfPaper *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const PfPrintJob *
pf_paper_get_sheet (const PfPaper *self)
{
  return &self->sheet;
}

PfPageFormat
pf_paper_get_format (const PfPaper *self)
{
  return self->format;
}

guint
pf_paper_get_n_pages (const PfPaper *self)
{
  return self->n_pages;
}

void
pf_paper_draw_page (const PfPaper *self, cairo_t *cr, guint page)
{
  g_return_if_fail (page < self->n_pages);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, self->scale, self->scale);
  compose (self, self->stretch, cr, page);
  cairo_restore (cr);
}

gboolean
pf_paper_lacks_font (const PfPaper *self)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (nowhere);
  Outcome outcome = compose (self, self->stretch, cr, PF_EVERY_PAGE);

  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return outcome.lacks_font;
}
