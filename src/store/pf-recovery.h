/* The recovery folder holds matches that could not be written to the library. It is a last resort,
 * so its own failures are not reported. Everything here blocks. */

#pragma once

#include "store/pf-folder.h"

/* Keeps @match, which has grown from @base, the contents of its file in the library or NULL. */
void pf_recovery_keep (const char *recovery, const PfMatch *match, GBytes *base);

/* Forgets any version of @match. */
void pf_recovery_release (const char *recovery, const PfMatch *match);

/* Reads the file @name, as listed by pf_folder_list(), or returns NULL. @stored receives its place
 * in @library, such that saving there replaces its base and keeps any other version. */
PfMatch *
pf_recovery_load (const char *recovery, const char *name, const char *library, PfStored *stored);
