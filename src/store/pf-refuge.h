/* The refuge: a folder for matches that could not be written to the library. It is a last resort,
 * so its own failures are not reported. Everything here blocks. */

#pragma once

#include "store/pf-folder.h"

/* Keeps @match, which has grown from @base, the contents of its file in the library or NULL. */
void pf_refuge_keep (const char *refuge, const PfMatch *match, GBytes *base);

/* Forgets any version of @match. */
void pf_refuge_release (const char *refuge, const PfMatch *match);

/* Reads the file @name, as listed by pf_folder_list(), or returns NULL. @stored receives its place
 * in @library, such that saving there replaces its base and keeps any other version. */
PfMatch *
pf_refuge_load (const char *refuge, const char *name, const char *library, PfStored *stored);
