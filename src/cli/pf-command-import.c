#include <glib/gi18n.h>

#include "cli/pf-cli.h"
#include "core/pf-date.h"
#include "store/import/pf-encoding.h"
#include "store/import/pf-import.h"

typedef struct
{
  char *library;
  char *date_order;
  char *encoding;
  char *bowler;
  char *rules;
  char *on_conflict;
  gboolean skip_bad_rows;
  gboolean dry_run;
  gboolean json;
} Options;

static void
clear_options (Options *self)
{
  g_free (self->library);
  g_free (self->date_order);
  g_free (self->encoding);
  g_free (self->bowler);
  g_free (self->rules);
  g_free (self->on_conflict);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static GStrv
parse (GStrv args, Options *self)
{
  const GOptionEntry entries[] = {
    pf_cli_library_option (&self->library),
    { "date-order", 0, 0, G_OPTION_ARG_STRING, &self->date_order,
      N_ ("How to read a date such as 3/4/2026"), "dmy|mdy|ymd" },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &self->encoding,
      N_ ("The encoding of a file that is not Unicode"), N_ ("NAME") },
    /* As a file name it is not converted, so that it survives LANG=C. */
    { "bowler", 0, 0, G_OPTION_ARG_FILENAME, &self->bowler,
      N_ ("Whose scores a table without names holds"), N_ ("NAME") },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &self->rules, N_ ("The rule set of games that name none"),
      N_ ("ID") },
    { "skip-bad-rows", 0, 0, G_OPTION_ARG_NONE, &self->skip_bad_rows,
      N_ ("Import the rest when some rows or files are bad") },
    { "on-conflict", 0, 0, G_OPTION_ARG_STRING, &self->on_conflict,
      N_ ("What to do when the library has another version of a match"), "keep|update|both" },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &self->dry_run,
      N_ ("Show what would be imported, and change nothing") },
    pf_cli_json_option (&self->json),
    { 0 },
  };

  return pf_cli_parse (args, _ ("FILE…"),
                       _ ("Add match files, spreadsheets or typed games to the library"), entries,
                       1, G_MAXUINT);
}

/* The place of @word among three @words: 0 if it is NULL, and -1 after reporting. */
static int
choose (const char *word, const char *const words[3])
{
  for (int i = 0; i < 3; i++)
    if (word == NULL || g_str_equal (word, words[i]))
      return i;

  pf_cli_fail_usage (_ ("“%s” is not one of %s, %s and %s."), word, words[0], words[1], words[2]);
  return -1;
}

static gboolean
read_answers (const Options *options, PfAnswers *answers)
{
  g_autoptr (GError) error = NULL;
  int order = choose (options->date_order, (const char *[]){ "dmy", "mdy", "ymd" });

  if (order < 0)
    return FALSE;
  if (options->date_order != NULL)
    answers->date_order = PF_DATE_ORDER_DMY + order;
  if (options->rules != NULL)
    answers->rules = pf_rules_lookup (options->rules, &error);
  if (options->bowler != NULL && error == NULL)
    answers->bowler = pf_name_tidy (options->bowler, &error);

  answers->encoding = options->encoding;
  if (error != NULL)
    pf_cli_fail_usage ("%s", error->message);
  else if (options->encoding != NULL && !pf_encoding_exists (options->encoding))
    pf_cli_fail_usage (_ ("There is no encoding called “%s”."), options->encoding);
  else
    return TRUE;
  return FALSE;
}

static void
tell (const GPtrArray *messages)
{
  for (guint i = 0; i < messages->len; i++)
    pf_cli_fail ("%s", (const char *) messages->pdata[i]);
}

static void
tell_conflicts (const PfImport *import)
{
  for (guint i = 0; i < import->arrivals->len; i++)
    {
      const PfArrival *arrival = &g_array_index (import->arrivals, PfArrival, i);
      g_autofree char *date = pf_date_to_iso (&arrival->match->date);

      if (arrival->kind == PF_ARRIVAL_CONFLICT)
        /* Translators: a bowler's name, then a date. */
        pf_cli_fail (_ ("The library has another version of the match that %s bowled on %s."),
                     arrival->match->bowlers[0].name, date);
    }
  pf_cli_fail (_ ("Choose with --on-conflict: keep the stored version, update it, or have both."));
}

/* Says what stands in the way, and which option settles it. */
static gboolean
check (const PfImport *import, const Options *options)
{
  gboolean bad =
      import->problems->len > 0 && (!options->skip_bad_rows || import->arrivals->len == 0);
  gboolean conflicts = import->counts[PF_ARRIVAL_CONFLICT] > 0 && options->on_conflict == NULL;

  tell (import->notes);
  tell (import->problems);
  if (bad && import->arrivals->len > 0)
    pf_cli_fail (_ ("Correct this, or import the rest with --skip-bad-rows."));

  tell (import->questions);
  if (import->unanswered & PF_QUESTION_DATE_ORDER)
    pf_cli_fail (_ ("Add --date-order dmy if the day comes first, or --date-order mdy."));
  if (import->unanswered & PF_QUESTION_ENCODING)
    pf_cli_fail (_ ("Name it with --encoding, such as Windows-1252, GB18030 or Big5."));
  if (import->unanswered & PF_QUESTION_BOWLER)
    pf_cli_fail (_ ("Add a column called Name, or name the bowler with --bowler."));
  if (conflicts)
    tell_conflicts (import);
  return !bad && !conflicts && import->unanswered == 0;
}

static void
print_json (const PfImport *import, guint count)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "imported", count);
  json_object_set_int_member (object, "present", import->counts[PF_ARRIVAL_PRESENT]);
  json_object_set_int_member (object, "conflicts", import->counts[PF_ARRIVAL_CONFLICT]);
  json_object_set_int_member (object, "skipped", import->problems->len);
  pf_cli_print_json (object);
}

static void
print_outcome (const PfImport *import, guint count, gboolean dry_run)
{
  guint present = import->arrivals->len - count;
  guint skipped = import->problems->len;

  if (dry_run)
    pf_cli_print (
        ngettext ("%u match would be imported.\n", "%u matches would be imported.\n", count),
        count);
  else
    pf_cli_print (ngettext ("Imported %u match.\n", "Imported %u matches.\n", count), count);
  if (present > 0)
    pf_cli_print (ngettext ("%u match is already in the library.\n",
                            "%u matches are already in the library.\n", present),
                  present);
  if (skipped > 0)
    pf_cli_print (
        ngettext ("Skipped %u bad row or file.\n", "Skipped %u bad rows or files.\n", skipped),
        skipped);
}

static PfExit
run (GStrv paths, const Options *options, const PfAnswers *answers, PfConflictChoice choice)
{
  g_autofree char *library = pf_cli_get_library (options->library, TRUE);
  g_autoptr (PfImport) import = pf_import_new (library, (const char *const *) paths, answers);
  g_autoptr (GError) error = NULL;

  if (!check (import, options))
    return pf_cli_fail (_ ("Nothing was imported."));
  if (!options->dry_run && !pf_import_commit (import, choice, &error))
    return pf_cli_fail ("%s", error->message);

  if (options->json)
    print_json (import, pf_import_count_changes (import, choice));
  else
    print_outcome (import, pf_import_count_changes (import, choice), options->dry_run);
  return PF_EXIT_DONE;
}

PfExit
pf_command_import (GStrv args)
{
  g_auto (Options) options = { 0 };
  g_auto (GStrv) paths = parse (args, &options);
  PfAnswers answers = { 0 };
  int choice;

  if (paths == NULL || !read_answers (&options, &answers))
    return PF_EXIT_USAGE;

  choice = choose (options.on_conflict, (const char *[]){ "keep", "update", "both" });
  return choice >= 0 ? run (paths, &options, &answers, choice) : PF_EXIT_USAGE;
}
