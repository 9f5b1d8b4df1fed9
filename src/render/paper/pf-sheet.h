/* What is to be printed. A plain value that borrows its match and its bests. */

#pragma once

#include "core/stats/pf-bests.h"

typedef enum
{
  PF_SHEET_MATCH,
  PF_SHEET_KEEPSAKE,
  PF_SHEET_BLANK,
} PfSheetKind;

#define PF_N_SHEET_KINDS 3
#define PF_EVERY_BOWLER (-1)
#define PF_BLANK_BOWLERS 4
#define PF_BLANK_GAMES 2

typedef struct
{
  PfSheetKind kind;
  const PfMatch *match; /* unused by a blank sheet */

  /* For a keepsake. */
  int bowler;           /* an index into the match's bowlers, or PF_EVERY_BOWLER */
  const PfBests *bests; /* may be NULL */

  /* For a blank sheet. */
  const PfRules *rules;
  guint n_bowlers;
  guint n_games;
  const char *names[PF_MAX_BOWLERS]; /* interned; NULL leaves the name to be written in */
  gboolean legend;
} PfSheet;

/* Names the first rows of a blank sheet, adding rows if need be. Empty names are passed over. */
gboolean pf_sheet_set_names (PfSheet *self, const char *const *names, GError **error);

/* The orientation that suits @kind. */
gboolean pf_sheet_kind_prefers_landscape (PfSheetKind kind);

/* The title of the document and of the print job. Free with g_free(). */
char *pf_sheet_dup_title (const PfSheet *self);

/* A name ending in @suffix that any file system takes, and that is never a path, hidden or taken
 * for an option, whatever the title holds. Free with g_free(). */
char *pf_sheet_dup_file_name (const PfSheet *self, const char *suffix);
