/* Text that the computer has no font for. */

#pragma once

#include <pango/pango.h>

/* Puts a question mark for each character that no font has, and returns whether there was one.
 * Pango 1.58 draws its own box for such a character far too large in a PDF. Call this
 * before @layout is given a width, since it does not see what an ellipsis hides. */
gboolean pf_glyphs_replace_missing (PangoLayout *layout);
