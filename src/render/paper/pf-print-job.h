/* What is to be printed. A plain value that borrows its match and its bests. */

#pragma once

#include "core/stats/pf-bests.h"

typedef enum
{
  PF_PRINT_MATCH,
  PF_PRINT_KEEPSAKE,
  PF_PRINT_BLANK,
} PfPrintJobKind;

#define PF_N_SHEET_KINDS 3
#define PF_EVERY_BOWLER (-1)
#define PF_BLANK_BOWLERS 4
#define PF_BLANK_GAMES 2

typedef struct
{
  PfPrintJobKind kind;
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
} PfPrintJob;

/* Names the first rows of a blank sheet, adding rows if need be. Empty names are passed over. */
gboolean pf_print_job_set_names (PfPrintJob *self, const char *const *names, GError **error);

/* The orientation that suits @kind. */
gboolean pf_print_job_kind_prefers_landscape (PfPrintJobKind kind);

/* The title of the document and of the print job. Free with g_free(). */
char *pf_print_job_dup_title (const PfPrintJob *self);

/* A name ending in @suffix that any file system takes, and that is never a path, hidden or taken
 * for an option, whatever the title holds. Free with g_free(). */
char *pf_print_job_dup_file_name (const PfPrintJob *self, const char *suffix);
