/* Translations, for both programs. */

#pragma once

/* Takes the user's locale. Call it before any thread starts. PINFALL_LOCALEDIR names the catalogs
 * of a program not yet installed. */
void pf_i18n_init (void);
