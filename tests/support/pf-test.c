#include "support/pf-test.h"

#include <locale.h>

#include "core/pf-date.h"
#include "core/pf-notation.h"

void
pf_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

static void
add_line (PfMatch *match, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  const char *marks = g_strstrip (parts[1]);
  g_autoptr (GError) error = NULL;
  PfBowler bowler;
  PfLine play;
  PfLine *line;

  g_assert_true (pf_bowler_init (&bowler, parts[0], NULL));
  bowler.color = pf_match_pick_color (match, 0);
  if (pf_match_find_bowler (match, bowler.key) < 0)
    g_assert_true (pf_draft_add_bowler (match, &bowler, NULL));

  line = pf_draft_add_line (match, match->n_games - 1, pf_match_find_bowler (match, bowler.key));
  play = pf_line_new (line->rules);
  if (*marks == '=')
    pf_line_set_total (&play, g_ascii_strtoll (marks + 1, NULL, 10), &error);
  else if (*marks != '\0')
    pf_notation_parse (marks, line->rules, &play, &error);
  g_assert_no_error (error);
  play.bowler = line->bowler;
  *line = play;
}

PfMatch *
pf_test_match (const char *date, const char *rules, const char *games)
{
  g_autofree char *id = g_uuid_string_random ();
  g_auto (GStrv) texts = g_strsplit (games, "|", -1);
  PfMatch *match;
  GDate day;

  g_assert_true (pf_date_from_iso (&day, date));
  match = pf_match_new (id, &day, 0, pf_rules_lookup (rules, NULL));
  for (guint game = 0; texts[game] != NULL; game++)
    {
      g_auto (GStrv) lines = g_strsplit (texts[game], ";", -1);

      g_assert_true (pf_draft_add_game (match, NULL));
      for (guint line = 0; lines[line] != NULL; line++)
        add_line (match, lines[line]);
    }
  return match;
}

char *
pf_test_make_folder (void)
{
  char *folder = g_build_filename (g_get_user_cache_dir (), "XXXXXX", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_nonnull (g_mkdtemp (folder));
  return folder;
}
