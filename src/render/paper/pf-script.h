/* Chinese, Japanese and Korean share characters but draw them differently, and a font is chosen
 * by language. Left to itself, an English desktop gives a Chinese name Japanese forms. */

#pragma once

#include <pango/pango.h>

/* The language to set @text in, for a reader of @preferred, as g_get_language_names() gives them.
 */
PangoLanguage *pf_script_guess_language (const char *text, const char *const *preferred);
