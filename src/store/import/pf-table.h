/* Reads a spreadsheet's CSV, or typed text, into matches: docs/spreadsheets.md.
 *
 *   bytes → text           pf-encoding
 *   text → entries         pf-rows for a table, pf-typed for typed text
 *   entries → matches      pf-grouping
 *
 * Nothing is guessed silently. What a file leaves open is a question, a row that is wrong is named
 * and left out, and whatever was taken for granted is told in a note. */

#pragma once

#include "core/pf-match.h"
#include "store/import/pf-loose-date.h"

#define PF_TABLE_MAX_MIB 32
#define PF_TABLE_MAX_LINES 400000
#define PF_TABLE_MAX_MATCHES 50000
#define PF_TABLE_MAX_TEXTS 60000      /* different names, places and titles */
#define PF_TABLE_MAX_IDLE_ROWS 100000 /* that are not empty, and hold no game */
#define PF_TABLE_MAX_BAD_ROWS 10000

/* What a file may not say about itself. */
typedef enum
{
  PF_QUESTION_DATE_ORDER = 1 << 0,
  PF_QUESTION_ENCODING = 1 << 1,
  PF_QUESTION_BOWLER = 1 << 2,
  PF_QUESTION_RULES = 1 << 3,
} PfQuestion;

/* The user's answers. All zeros is none. */
typedef struct
{
  PfDateOrder date_order;
  const char *encoding; /* of a file that is not Unicode */
  const char *bowler;   /* of a table with no column of names */
  const PfRules *rules; /* of games that name none; ten-pin if NULL */
} PfAnswers;

/* Messages are translated sentences. */
typedef struct
{
  GPtrArray *matches;  /* from the good rows; the same rows always give the same id */
  GPtrArray *bad_rows; /* a message for each, with its line, column and cause */
  GPtrArray *notes;
  GError *error;         /* why the file as a whole was not read, or NULL */
  PfQuestion unanswered; /* the question behind @error, if that is what it is */
  PfQuestion relevant;   /* the questions whose answers bear on this file */
} PfTable;

/* Never NULL. */
PfTable *pf_table_read (GBytes *contents, const PfAnswers *answers);
void pf_table_free (PfTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfTable, pf_table_free)
