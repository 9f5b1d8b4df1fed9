#include "store/pf-recovery.h"

#include <glib/gstdio.h>

#include "store/pf-file.h"

/* A match has two files here: itself, and under this suffix a copy of its base. */
#define BASE_SUFFIX ".base"

static char *
build_path (const char *recovery, const PfMatch *match, const char *suffix)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, match->id, -1);
  g_autofree char *name = g_strconcat (hash, suffix, NULL);

  return g_build_filename (recovery, name, NULL);
}

void
pf_recovery_keep (const char *recovery, const PfMatch *match, const PfMatch *base)
{
  g_autofree char *path = build_path (recovery, match, PF_FORMAT_SUFFIX);
  g_autofree char *base_path = build_path (recovery, match, BASE_SUFFIX);

  if (pf_file_make_folder (recovery, NULL) && pf_format_save (path, match, NULL) && base != NULL)
    pf_format_save (base_path, base, NULL);
}

void
pf_recovery_release (const char *recovery, const PfMatch *match)
{
  g_autofree char *path = build_path (recovery, match, PF_FORMAT_SUFFIX);
  g_autofree char *base_path = build_path (recovery, match, BASE_SUFFIX);

  if (g_unlink (path) == 0)
    g_unlink (base_path);
}

PfMatch *
pf_recovery_load_base (const char *recovery, const PfMatch *match)
{
  g_autofree char *path = build_path (recovery, match, BASE_SUFFIX);

  return pf_format_load (path, NULL, NULL);
}
