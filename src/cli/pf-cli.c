#include "config.h"

#include "cli/pf-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "store/pf-folder.h"
#include "store/pf-json.h"

GOptionEntry
pf_cli_json_option (gboolean *json)
{
  return (
      GOptionEntry){ "json", 0, 0, G_OPTION_ARG_NONE, json, N_ ("Write JSON Lines, for scripts") };
}

GOptionEntry
pf_cli_library_option (char **folder)
{
  return (GOptionEntry){
    "library", 0, 0, G_OPTION_ARG_FILENAME, folder, N_ ("Use this folder of matches"), N_ ("DIR")
  };
}

GStrv
pf_cli_parse (GStrv args,
              const char *parameters,
              const char *summary,
              const GOptionEntry *entries,
              guint min,
              guint max)
{
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) copy = g_strdupv (args);
  g_auto (GStrv) rest = NULL;
  const GOptionEntry rest_entry[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest }, { 0 }
  };
  guint count;

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, rest_entry, NULL);
  if (!g_option_context_parse_strv (context, &copy, &error))
    {
      pf_cli_fail_usage ("%s", error->message);
      return NULL;
    }

  count = rest != NULL ? g_strv_length (rest) : 0;
  if (count < min)
    pf_cli_fail_usage (_ ("An argument is missing: %s"), parameters);
  else if (count > max)
    pf_cli_fail_usage (_ ("Unexpected argument “%s”."), rest[max]);
  else
    return rest != NULL ? g_steal_pointer (&rest) : g_new0 (char *, 1);
  return NULL;
}

char *
pf_cli_get_library (const char *option, gboolean may_be_new)
{
  if (option == NULL)
    return pf_folder_dup_default ();
  if (may_be_new || g_file_test (option, G_FILE_TEST_IS_DIR))
    return g_strdup (option);

  pf_cli_fail (_ ("There is no folder “%s”."), option);
  return NULL;
}

/* A terminal would obey a control character, so each is shown as U+FFFD, but for the ends of lines
 * if @lines is set. It works on bytes, because a path need not be UTF-8. */
static char *
disarm (const char *text, gboolean lines)
{
  GString *shown = g_string_new (NULL);

  for (const guchar *p = (const guchar *) text; *p != '\0'; p++)
    {
      gboolean high_control = p[0] == 0xc2 && p[1] >= 0x80 && p[1] <= 0x9f;
      gboolean line_end = p[0] == '\n' || (p[0] == '\r' && p[1] == '\n');

      if (high_control || (g_ascii_iscntrl (*p) && !(lines && line_end)))
        g_string_append_unichar (shown, 0xfffd);
      else
        g_string_append_c (shown, (char) *p);
      p += high_control;
    }
  return g_string_free (shown, FALSE);
}

/* A failed write to standard output is noticed once, at the end of main(). */
void
pf_cli_print (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *shown = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  shown = disarm (text, TRUE);
  (void) fputs (shown, stdout);
}

void
pf_cli_print_line (const char *text)
{
  g_autofree char *shown = disarm (text, FALSE);

  (void) puts (shown);
}

void
pf_cli_print_json (JsonObject *object)
{
  g_autofree char *text = pf_json_print_object (object);

  pf_cli_print_line (text);
}

void
pf_cli_set_count (JsonObject *object, const char *name, gint64 value)
{
  if (value < 0)
    json_object_set_null_member (object, name);
  else
    json_object_set_int_member (object, name, value);
}

G_GNUC_PRINTF (1, 0)
static void
report (const char *format, va_list args)
{
  g_autofree char *message = g_strdup_vprintf (format, args);
  g_autofree char *shown = disarm (message, FALSE);

  (void) fflush (stdout);
  (void) fprintf (stderr, "pinfall-cli: %s\n", shown);
}

PfExit
pf_cli_fail (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  report (format, args);
  va_end (args);
  return PF_EXIT_FAILED;
}

PfExit
pf_cli_fail_usage (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  report (format, args);
  va_end (args);
  pf_cli_fail (_ ("Run “%s --help” to see how to use it."),
               g_get_prgname () != NULL ? g_get_prgname () : "pinfall-cli");
  return PF_EXIT_USAGE;
}

guint
pf_cli_measure (const char *text)
{
  guint width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_iszerowidth (g_utf8_get_char (p)))
      width += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;
  return width;
}

void
pf_cli_print_cell (const char *text, int width)
{
  int padding = MAX (ABS (width) - (int) pf_cli_measure (text), 0);

  pf_cli_print ("%*s%s%*s", width < 0 ? padding : 0, "", text, width < 0 ? 0 : padding, "");
}
