#include "ui/sheet/pf-paint.h"

#include <adwaita.h>
#include <math.h>

#define DIGIT_HEIGHT 0.7 /* of the font's size */
#define SMALLEST_SHARE 0.6
#define SMALLEST_SIZE 7
#define MOST_KEPT 600

typedef struct
{
  PangoLayout *layout;
  double size;
} Fitted;

/* Whole pixels, because each new size is another font to load and keep. */
static void
set_font (PangoLayout *layout, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, floor (MAX (size, SMALLEST_SIZE)) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
}

static int
get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

int
pf_paint_measure (GtkWidget *widget, const PfPainter *pen, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);

  set_font (layout, pen->size, pen->weight);
  return get_width (layout);
}

/* Returns the size that it settles on. */
static double
fit (PangoLayout *layout, const PfPainter *pen, float room)
{
  double least = MAX (pen->size * SMALLEST_SHARE, MIN (pen->size, pen->least_size));
  double size = pen->size;

  /* Hinting keeps a width from following the size exactly, so one step may not do. */
  set_font (layout, size, pen->weight);
  while ((float) get_width (layout) > room && size > least)
    {
      size = MAX (MIN (size * room / get_width (layout), size - 1), least);
      set_font (layout, size, pen->weight);
    }
  if ((float) get_width (layout) > room)
    {
      pango_layout_set_width (layout, pango_units_from_double (MAX (room, 0)));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  return size;
}

static void
free_fitted (gpointer fitted)
{
  g_object_unref (((Fitted *) fitted)->layout);
  g_free (fitted);
}

/* A sheet paints the same few marks over and over, and laying them out is most of the cost. */
static const Fitted *
get_fitted (GtkWidget *widget, const PfPainter *pen, float room, const char *text)
{
  static GHashTable *kept;
  guint font = pango_font_description_hash (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget)));
  g_autofree char *key = g_strdup_printf ("%u %d %d %d %d %s", font, (int) pen->size,
                                          (int) pen->least_size, pen->weight, (int) room, text);
  Fitted *fitted;

  if (kept == NULL)
    kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_fitted);
  fitted = g_hash_table_lookup (kept, key);
  if (fitted != NULL)
    return fitted;

  if (g_hash_table_size (kept) == MOST_KEPT)
    g_hash_table_remove_all (kept);
  fitted = g_new (Fitted, 1);
  fitted->layout = gtk_widget_create_pango_layout (widget, text);
  fitted->size = fit (fitted->layout, pen, room);
  g_hash_table_insert (kept, g_steal_pointer (&key), fitted);
  return fitted;
}

void
pf_paint_text (GtkWidget *widget,
               GtkSnapshot *snapshot,
               const PfPainter *pen,
               const graphene_rect_t *area,
               const char *text)
{
  const Fitted *fitted;
  PangoRectangle extents;
  double x, y;

  if (*text == '\0')
    return;

  fitted = get_fitted (widget, pen, area->size.width, text);
  pango_layout_get_pixel_extents (fitted->layout, NULL, &extents);
  x = area->origin.x + (area->size.width - (float) extents.width) * pen->xalign - (float) extents.x;
  y = round (area->origin.y + (area->size.height + fitted->size * DIGIT_HEIGHT) / 2)
      - pango_units_to_double (pango_layout_get_baseline (fitted->layout));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (x), y));
  gtk_snapshot_append_layout (snapshot, fitted->layout, &pen->color);
  gtk_snapshot_restore (snapshot);
}

void
pf_paint_outline (
    GtkSnapshot *snapshot, const graphene_rect_t *area, float radius, float width, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, area, radius);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

GdkRGBA
pf_paint_get_rule (GdkRGBA ink)
{
  return pf_paint_fade (
      ink, adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 1 : 0.36F);
}
