#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cli/pf-cli.h"
#include "render/paper/pf-paper-export.h"
#include "store/pf-file.h"
#include "store/pf-folder.h"

/* Text arrives as bytes, which are taken as UTF-8 whatever the locale. */
#define TEXT G_OPTION_ARG_FILENAME

#define UNSET G_MININT

typedef struct
{
  char *output;
  char *paper;
  char *orientation;
  gboolean png;
  int page;

  gboolean keepsake;
  char *bowler;
  char *library;

  gboolean blank;
  char *rules;
  int n_bowlers;
  int n_games;
  GStrv names;
  gboolean legend;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->output);
  g_free (self->paper);
  g_free (self->orientation);
  g_free (self->bowler);
  g_free (self->library);
  g_free (self->rules);
  g_strfreev (self->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static GStrv
parse (GStrv args, Options *self)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("Write this file: a picture if it ends in .png, or else a PDF"), N_ ("OUT") },
    { "paper", 0, 0, TEXT, &self->paper, N_ ("Use this paper instead of the locale’s"),
      "a4|letter" },
    { "orientation", 0, 0, TEXT, &self->orientation, N_ ("Turn the paper this way"),
      "portrait|landscape" },
    { "page", 0, 0, G_OPTION_ARG_INT, &self->page, N_ ("Make the picture of this page"), "N" },
    { "keepsake", 0, 0, G_OPTION_ARG_NONE, &self->keepsake,
      N_ ("Make a keepsake page for each bowler") },
    { "bowler", 0, 0, TEXT, &self->bowler, N_ ("Make the keepsake for this bowler alone"),
      N_ ("NAME") },
    pf_cli_library_option (&self->library),
    { "blank", 0, 0, G_OPTION_ARG_NONE, &self->blank, N_ ("Make a blank sheet, with no FILE") },
    { "rules", 0, 0, TEXT, &self->rules, N_ ("Make the blank sheet for this rule set"), N_ ("ID") },
    { "bowlers", 0, 0, G_OPTION_ARG_INT, &self->n_bowlers,
      N_ ("Give the blank sheet this many rows a game"), "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &self->n_games, N_ ("Give the blank sheet this many games"),
      "N" },
    { "name", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->names,
      N_ ("Name the blank sheet’s next row; may be repeated"), N_ ("NAME") },
    { "legend", 0, 0, G_OPTION_ARG_NONE, &self->legend,
      N_ ("Say on the blank sheet how to score") },
    { 0 }
  };

  return pf_cli_parse (args, _ ("[FILE]"), _ ("Make a filled or blank sheet as a PDF or a picture"),
                       entries, 0, 1);
}

static gboolean
is_word (const char *text, const char *word)
{
  return text != NULL && g_ascii_strcasecmp (text, word) == 0;
}

static PfExit
check_choice (const char *option, const char *value, const char *first, const char *second)
{
  if (value == NULL || is_word (value, first) || is_word (value, second))
    return PF_EXIT_DONE;
  /* Translators: an option, then the two values that it can have. */
  return pf_cli_fail_usage (_ ("%s must be “%s” or “%s”."), option, first, second);
}

static PfExit
check_range (const char *option, int value, int greatest)
{
  if (value == UNSET || (value >= 1 && value <= greatest))
    return PF_EXIT_DONE;
  return pf_cli_fail_usage (_ ("%s must be from 1 to %d."), option, greatest);
}

static PfExit
check_usage (const Options *self, const char *file)
{
  if (self->blank == (file != NULL) || (self->blank && self->keepsake))
    return pf_cli_fail_usage (_ ("Give either a match file or --blank."));
  if (!self->blank
      && (self->rules != NULL || self->n_bowlers != UNSET || self->n_games != UNSET
          || self->names != NULL || self->legend))
    return pf_cli_fail_usage (
        _ ("--rules, --bowlers, --games, --name and --legend go with --blank."));
  if (self->page != UNSET && !self->png)
    return pf_cli_fail_usage (_ ("--page goes with a picture, whose name ends in .png."));

  if (check_choice ("--paper", self->paper, "a4", "letter") != PF_EXIT_DONE
      || check_choice ("--orientation", self->orientation, "portrait", "landscape") != PF_EXIT_DONE
      || check_range ("--bowlers", self->n_bowlers, PF_MAX_BOWLERS) != PF_EXIT_DONE)
    return PF_EXIT_USAGE;
  return check_range ("--games", self->n_games, PF_MAX_GAMES);
}

static PfPageFormat
get_format (const Options *self, PfPrintJobKind kind)
{
  PfPaperSize size = is_word (self->paper, "letter") ? PF_PAPER_LETTER : PF_PAPER_A4;

  return pf_page_format_new (self->paper != NULL ? size : pf_paper_size_get_default (),
                             self->orientation != NULL
                                 ? is_word (self->orientation, "landscape")
                                 : pf_print_job_kind_prefers_landscape (kind));
}

static PfExit
write_sheet (const Options *self, const PfPrintJob *sheet)
{
  g_autoptr (PfPaper) paper = pf_paper_new (sheet, get_format (self, sheet->kind));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  int n_pages = (int) pf_paper_get_n_pages (paper);

  if (self->png && self->page == UNSET && n_pages > 1)
    return pf_cli_fail_usage (_ ("A picture holds one page. Choose it with --page, from 1 to %d."),
                              n_pages);
  if (check_range ("--page", self->page, n_pages) != PF_EXIT_DONE)
    return PF_EXIT_USAGE;

  contents = self->png ? pf_paper_to_png (paper, MAX (self->page, 1) - 1, &error)
                       : pf_paper_to_pdf (paper, &error);
  if (contents == NULL || !pf_file_write (self->output, contents, &error))
    return pf_cli_fail ("%s", error->message);
  return PF_EXIT_DONE;
}

static PfExit
write_blank (const Options *self)
{
  g_autoptr (GError) error = NULL;
  PfPrintJob sheet = {
    .kind = PF_PRINT_BLANK,
    .rules =
        pf_rules_lookup (self->rules != NULL ? self->rules : pf_rules_get_default ()->id, &error),
    .n_bowlers = MAX (self->n_bowlers, 0),
    .n_games = self->n_games != UNSET ? self->n_games : PF_BLANK_GAMES,
    .legend = self->legend,
  };

  if (sheet.rules == NULL
      || !pf_print_job_set_names (&sheet, (const char *const *) self->names, &error))
    return pf_cli_fail_usage ("%s", error->message);
  if (sheet.n_bowlers == 0)
    sheet.n_bowlers = PF_BLANK_BOWLERS;
  return write_sheet (self, &sheet);
}

/* A file that cannot be read might hold a better game. It is reported, and no best is claimed. */
static const PfBests *
find_bests (PfBests *bests, const PfMatch *match, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = pf_folder_list (folder, &error);

  pf_bests_init (bests, match);
  for (guint i = 0; error == NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autoptr (PfMatch) other = pf_format_load (path, NULL, &error);
      g_autoptr (PfSummary) summary = other != NULL ? pf_summary_new (other) : NULL;

      if (summary != NULL)
        pf_bests_add (bests, match, summary);
    }
  if (error == NULL)
    return bests;

  pf_cli_fail (_ ("Personal bests are left out. %s"), error->message);
  return NULL;
}

static PfExit
write_keepsake (const Options *self, const PfMatch *match)
{
  g_autofree char *folder = pf_cli_get_library (self->library, FALSE);
  g_autoptr (GError) error = NULL;
  PfPrintJob sheet = { PF_PRINT_KEEPSAKE, match, PF_EVERY_BOWLER };
  PfBests bests;

  if (folder == NULL)
    return PF_EXIT_FAILED;
  if (self->bowler != NULL)
    {
      const char *name = pf_name_tidy (self->bowler, &error);

      if (name == NULL)
        return pf_cli_fail ("%s", error->message);
      sheet.bowler = pf_match_find_bowler (match, pf_name_get_key (name));
      if (sheet.bowler < 0)
        return pf_cli_fail (_ ("Nobody called “%s” bowled in this match."), name);
    }

  sheet.bests = find_bests (&bests, match, folder);
  return write_sheet (self, &sheet);
}

static PfExit
write_match (const Options *self, const char *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PfMatch) match = pf_format_load (file, NULL, &error);

  if (match == NULL)
    return pf_cli_fail ("%s", error->message);
  if (self->keepsake)
    return write_keepsake (self, match);
  return write_sheet (self, &(PfPrintJob){ PF_PRINT_MATCH, match });
}

static gboolean
is_same_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

PfExit
pf_command_pdf (GStrv args)
{
  g_auto (Options) options = { .page = UNSET, .n_bowlers = UNSET, .n_games = UNSET };
  g_auto (GStrv) file = parse (args, &options);

  if (file == NULL)
    return PF_EXIT_USAGE;
  if (options.output == NULL)
    return pf_cli_fail_usage (_ ("An argument is missing: %s"), "-o OUT");

  options.keepsake |= options.bowler != NULL;
  options.png = is_word (strrchr (options.output, '.'), ".png");
  if (check_usage (&options, file[0]) != PF_EXIT_DONE)
    return PF_EXIT_USAGE;
  if (file[0] != NULL && is_same_file (file[0], options.output))
    return pf_cli_fail (_ ("The sheet would replace its own match file. Choose another name."));
  return options.blank ? write_blank (&options) : write_match (&options, file[0]);
}
