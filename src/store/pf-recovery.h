/* The recovery folder holds matches that could not be written to the library. It is a last resort,
 * so its own failures are not reported. Everything here blocks. */

#pragma once

#include "store/pf-folder.h"

/* Keeps @match, which was edited from @base, the version in the library or NULL. */
void pf_recovery_keep (const char *recovery, const PfMatch *match, const PfMatch *base);

/* Forgets any version of @match. */
void pf_recovery_release (const char *recovery, const PfMatch *match);

/* The base that was kept with @match, or NULL. Free with pf_match_unref(). */
PfMatch *pf_recovery_load_base (const char *recovery, const PfMatch *match);
