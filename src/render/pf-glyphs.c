#include "render/pf-glyphs.h"

gboolean
pf_glyphs_replace_missing (PangoLayout *layout)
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
