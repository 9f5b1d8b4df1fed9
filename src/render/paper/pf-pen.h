/* Type and rules on paper, measured in points and laid out the same on every device.
 *
 * A pen with no Cairo context is lifted: it measures, and draws nothing. */

#pragma once

#include <pango/pangocairo.h>

#include "render/pf-palette.h"

/* No text is set smaller, whatever size is asked for. */
#define PF_SMALLEST_TYPE 7.0

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} PfRect;

/* Black, its tints, and one spot colour that is dark enough for a black and white printer. */
typedef enum
{
  PF_INK_BLACK,
  PF_INK_GREY,
  PF_INK_FAINT, /* for rules, never for text */
  PF_INK_TINT,
  PF_INK_WHITE,
  PF_INK_SPOT,
  PF_INK_SPOT_TINT,
} PfInk;

typedef enum
{
  PF_WEIGHT_REGULAR,
  PF_WEIGHT_BOLD,
  PF_WEIGHT_HEAVY,
} PfWeight;

typedef enum
{
  PF_ALIGN_CENTER,
  PF_ALIGN_LEFT,
  PF_ALIGN_RIGHT,
} PfAlign;

typedef struct
{
  double size;
  PfWeight weight;
  PfAlign align;
  PfInk ink;
} PfType;

typedef struct
{
  cairo_t *cr; /* not owned; NULL while lifted */
  PangoContext *context;
  GHashTable *layouts; /* by weight and text, since a page says “X” and “7” many times over */
  gboolean lacks_font; /* it has written “?” for a character that no font has */
  PfRgb spot;          /* red, unless it is set to a bowler's colour */
} PfPen;

/* Sets up a lifted pen, for this thread alone. */
void pf_pen_init (PfPen *self);
void pf_pen_clear (PfPen *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfPen, pf_pen_clear)

/* Sets @text, which may be NULL, in the middle of the height of @box, and never leaves it. Text
 * that is too long shrinks a little, then wraps and shrinks further, and only then ends in an
 * ellipsis. Returns the width that it took. */
double pf_pen_write (PfPen *self, PfRect box, PfType type, const char *text);

double pf_pen_print (PfPen *self, PfRect box, PfType type, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* The width of @text on one line. */
double pf_pen_measure (PfPen *self, PfType type, const char *text);

/* The height of @text when it is wrapped at @width. */
double pf_pen_measure_height (PfPen *self, double width, PfType type, const char *text);

/* Sets @lacks_font if @text calls for it, as writing or measuring it would. */
void pf_pen_proofread (PfPen *self, const char *text);

/* A context for charts to lay out their own text in, at @size and in the language of @sample. Free
 * with g_object_unref(). */
PangoContext *pf_pen_create_context (double size, const char *sample);

/* Sets a paragraph from the top of @box, whose height is ignored. Returns the height that it takes,
 * even when the pen is lifted. */
double pf_pen_wrap (PfPen *self, PfRect box, PfType type, const char *text);

void
pf_pen_rule (PfPen *self, double x, double y, double across, double down, double weight, PfInk ink);

/* These three need the pen to be down. The first adds to the path; the others use it up. */
void pf_pen_trace (PfPen *self, PfRect box, double corner_radius);
void pf_pen_stroke (PfPen *self, double weight, PfInk ink);
void pf_pen_fill (PfPen *self, PfInk ink);

static inline PfRect
pf_rect_inset (PfRect self, double x, double y)
{
  return (PfRect){ self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y };
}

/* Takes a strip off @self, and returns it. */
static inline PfRect
pf_rect_cut_left (PfRect *self, double width)
{
  self->x += width;
  self->width -= width;
  return (PfRect){ self->x - width, self->y, width, self->height };
}

static inline PfRect
pf_rect_cut_right (PfRect *self, double width)
{
  self->width -= width;
  return (PfRect){ self->x + self->width, self->y, width, self->height };
}

static inline PfRect
pf_rect_cut_top (PfRect *self, double height)
{
  self->y += height;
  self->height -= height;
  return (PfRect){ self->x, self->y - height, self->width, height };
}

static inline PfRect
pf_rect_cut_bottom (PfRect *self, double height)
{
  self->height -= height;
  return (PfRect){ self->x, self->y + self->height, self->width, height };
}
