#include "render/paper/pf-pen.h"

#include "core/pf-text.h"
#include "render/paper/pf-script.h"

#define FAMILIES "Cantarell,Adwaita Sans,Sans"

/* All text is shaped at this size and then scaled: each further size would cost a font search. */
#define SHAPING_SIZE 100.0
#define EM (SHAPING_SIZE * PANGO_SCALE)
#define CAP_HEIGHT 0.69

/* Text shrinks to this share of its size, or to this many points, before it is cut short. */
#define MOST_SHRINKING 0.45
#define SMALLEST_SIZE 7.0
#define MOST_DIGITS 7

#define FIRST_STRONG_ISOLATE "\342\201\250"

void
pf_pen_init (PfPen *self)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);

  *self = (PfPen){ NULL, context,
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref) };
}

void
pf_pen_clear (PfPen *self)
{
  g_clear_pointer (&self->layouts, g_hash_table_unref);
  g_clear_object (&self->context);
}

static void
dip (PfPen *self, PfInk ink)
{
  static const double colors[][3] = {
    [PF_INK_BLACK] = { 0, 0, 0 },          [PF_INK_GREY] = { 0.33, 0.33, 0.33 },
    [PF_INK_FAINT] = { 0.58, 0.58, 0.58 }, [PF_INK_TINT] = { 0.95, 0.95, 0.95 },
    [PF_INK_WHITE] = { 1, 1, 1 },          [PF_INK_SPOT] = { 0.68, 0.08, 0.13 },
  };

  cairo_set_source_rgb (self->cr, colors[ink][0], colors[ink][1], colors[ink][2]);
}

static PangoLayout *
make_layout (PangoContext *context, PfWeight weight, const char *text)
{
  static const PangoWeight weights[] = { PANGO_WEIGHT_NORMAL, PANGO_WEIGHT_BOLD,
                                         PANGO_WEIGHT_ULTRABOLD };
  PangoLanguage *language = pf_script_guess_language (text, g_get_language_names ());
  PangoLayout *layout = pango_layout_new (context);
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_family_new (FAMILIES));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weights[weight]));
  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) EM));
  pango_attr_list_insert (attributes, pango_attr_language_new (language));
  /* Without ligatures, a name is found and copied from a PDF as it was typed. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);

  /* A name alone runs in its own direction; one that is isolated does not turn its line round. */
  pango_layout_set_auto_dir (layout, strstr (text, FIRST_STRONG_ISOLATE) == NULL);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Puts a question mark for each character that no font has, and returns whether there was one.
 * Pango 1.58 draws its own box for such a character far too large in a PDF. */
static gboolean
replace_missing (PangoLayout *layout)
{
  g_autoptr (GString) text = NULL;

  if (pango_layout_get_unknown_glyphs_count (layout) == 0)
    return FALSE;

  text = g_string_new (pango_layout_get_text (layout));
  for (GSList *line = pango_layout_get_lines_readonly (layout); line != NULL; line = line->next)
    for (GSList *run = ((PangoLayoutLine *) line->data)->runs; run != NULL; run = run->next)
      {
        const PangoGlyphString *glyphs = ((PangoGlyphItem *) run->data)->glyphs;

        for (int i = 0; i < glyphs->num_glyphs; i++)
          if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
            {
              char character[7] = "";

              g_unichar_to_utf8 (glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, character);
              g_string_replace (text, character, "?", 0);
            }
      }
  pango_layout_set_text (layout, text->str, -1);
  return TRUE;
}

/* @text on one line. The pen owns the layout. */
static PangoLayout *
shape (PfPen *self, PfWeight weight, const char *text)
{
  g_autofree char *key = g_strdup_printf ("%u%s", weight, text);
  PangoLayout *layout = g_hash_table_lookup (self->layouts, key);

  if (layout == NULL)
    {
      layout = make_layout (self->context, weight, text);
      self->lacks_font |= replace_missing (layout);
      g_hash_table_insert (self->layouts, g_steal_pointer (&key), layout);
    }
  pango_layout_set_width (layout, -1);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_NONE);
  return layout;
}

/* The room that the shaped line needs, in ems, from its origin on the baseline. */
static PfRect
measure_line (PangoLayout *layout)
{
  PangoRectangle ink;
  PangoRectangle logical;

  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, 0), &ink, &logical);
  return (PfRect){ logical.x / EM, ink.y / EM, logical.width / EM, ink.height / EM };
}

/* The size at which the shaped line fits @box with its capitals centred. */
static double
fit_line (PangoLayout *layout, PfRect box, double size)
{
  PfRect line = measure_line (layout);
  double reach = MAX (-line.y - CAP_HEIGHT / 2, line.y + line.height + CAP_HEIGHT / 2);
  double least = MIN (size * 0.8, MAX (size * MOST_SHRINKING, SMALLEST_SIZE));

  /* A number is never cut short. */
  if (line.width * least > box.width && pango_layout_get_character_count (layout) > MOST_DIGITS)
    {
      size = least;
      pango_layout_set_width (layout, (int) (box.width / size * EM));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  else if (line.width * size > box.width)
    size = box.width / line.width;
  return MIN (size, box.height / 2 / MAX (reach, CAP_HEIGHT / 2));
}

/* The top left corner of the text goes at @x and @y. */
static void
show (PfPen *self, PangoLayout *layout, double x, double y, PfType type)
{
  PangoRectangle logical;

  pango_layout_get_extents (layout, NULL, &logical);
  cairo_save (self->cr);
  dip (self, type.ink);
  cairo_translate (self->cr, x, y);
  cairo_scale (self->cr, type.size / SHAPING_SIZE, type.size / SHAPING_SIZE);
  cairo_move_to (self->cr, -pango_units_to_double (logical.x), 0);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
  cairo_restore (self->cr);
}

double
pf_pen_write (PfPen *self, PfRect box, PfType type, const char *text)
{
  static const double shares[] = { [PF_ALIGN_CENTER] = 0.5, [PF_ALIGN_RIGHT] = 1 };
  PangoLayout *layout;
  double width;
  double ascent;

  if (self->cr == NULL || text == NULL || *text == '\0' || box.width <= 0)
    return 0;

  layout = shape (self, type.weight, text);
  type.size = fit_line (layout, box, type.size);
  width = measure_line (layout).width * type.size;
  ascent = pango_layout_get_baseline (layout) / EM * type.size;
  show (self, layout, box.x + (box.width - width) * shares[type.align],
        box.y + (box.height + CAP_HEIGHT * type.size) / 2 - ascent, type);
  return width;
}

double
pf_pen_print (PfPen *self, PfRect box, PfType type, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  return pf_pen_write (self, box, type, text);
}

double
pf_pen_wrap (PfPen *self, PfRect box, PfType type, const char *text)
{
  PangoLayout *layout = shape (self, type.weight, text);
  int height;

  pango_layout_set_width (layout, (int) (box.width / type.size * EM));
  pango_layout_get_size (layout, NULL, &height);
  if (self->cr != NULL)
    show (self, layout, box.x, box.y, type);
  return height / EM * type.size;
}

void
pf_pen_rule (PfPen *self, double x, double y, double across, double down, double weight, PfInk ink)
{
  if (self->cr == NULL)
    return;

  cairo_move_to (self->cr, x, y);
  cairo_rel_line_to (self->cr, across, down);
  pf_pen_stroke (self, weight, ink);
}

void
pf_pen_trace (PfPen *self, PfRect box, double corner_radius)
{
  PfRect centers = pf_rect_inset (box, corner_radius, corner_radius);

  cairo_new_sub_path (self->cr);
  for (guint corner = 0; corner < 4; corner++)
    cairo_arc (self->cr, centers.x + (corner % 3 == 0 ? centers.width : 0),
               centers.y + (corner < 2 ? centers.height : 0), corner_radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (self->cr);
}

void
pf_pen_stroke (PfPen *self, double weight, PfInk ink)
{
  dip (self, ink);
  cairo_set_line_width (self->cr, weight);
  cairo_stroke (self->cr);
}

void
pf_pen_fill (PfPen *self, PfInk ink)
{
  dip (self, ink);
  cairo_fill (self->cr);
}

void
pf_details_add (GString *details, const char *part)
{
  pf_text_append_isolated (details, " · ", part);
}
