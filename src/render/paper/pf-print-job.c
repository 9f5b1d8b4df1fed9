#include "render/paper/pf-print-job.h"

#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "core/pf-error.h"

/* In bytes. With a date and a suffix this stays inside the 143 of an encrypted home folder. */
#define LONGEST_STEM 100

gboolean
pf_print_job_set_names (PfPrintJob *self, const char *const *names, GError **error)
{
  guint count = 0;

  memset (self->names, 0, sizeof self->names);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      const char *name = pf_text_tidy (names[i], PF_MAX_NAME_LENGTH, error);

      if (name == NULL)
        {
          /* Translators: its place in a list; a sentence that says what is wrong follows. */
          g_prefix_error (error, _ ("Name %u: "), count + 1);
          return FALSE;
        }
      if (*name == '\0')
        continue;
      if (count == PF_MAX_BOWLERS)
        return pf_fail (error, PF_ERROR_LIMIT, _ ("A sheet has room for at most %u bowlers."),
                        PF_MAX_BOWLERS);
      self->names[count++] = name;
    }
  self->n_bowlers = MAX (self->n_bowlers, count);
  return TRUE;
}

/* Ten frames side by side, with boxes for a child's handwriting, need the long edge. */
gboolean
pf_print_job_kind_prefers_landscape (PfPrintJobKind kind)
{
  return kind == PF_PRINT_BLANK;
}

char *
pf_print_job_dup_title (const PfPrintJob *self)
{
  const char *title;

  if (self->kind == PF_PRINT_BLANK)
    return g_strdup (_ ("Blank Scoresheet"));

  title = *self->match->title != '\0' ? self->match->title : _ ("Bowling Scoresheet");
  if (self->kind == PF_PRINT_MATCH)
    return g_strdup (title);

  /* Translators: a document's title: whose keepsake page it is, then the title of the match. */
  return g_strdup_printf (C_ ("keepsake title", "%s – %s"),
                          self->bowler == PF_EVERY_BOWLER ? _ ("Keepsakes")
                                                          : self->match->bowlers[self->bowler].name,
                          title);
}

static gboolean
is_safe (gunichar c, gboolean leading)
{
  if (!g_unichar_isgraph (c))
    return FALSE;
  return c > 127 || strchr (leading ? "/\\:*?\"<>|.-~" : "/\\:*?\"<>|", (int) c) == NULL;
}

/* Turns each run of what is unsafe into one space. */
static GString *
make_stem (const char *title)
{
  GString *stem = g_string_new (NULL);
  gboolean spaced = FALSE;

  for (const char *p = title; *p != '\0' && stem->len < LONGEST_STEM; p = g_utf8_next_char (p))
    if (is_safe (g_utf8_get_char (p), stem->len == 0))
      {
        g_string_append (stem, spaced ? " " : "");
        g_string_append_unichar (stem, g_utf8_get_char (p));
        spaced = FALSE;
      }
    else
      spaced = stem->len > 0;
  return stem;
}

char *
pf_print_job_dup_file_name (const PfPrintJob *self, const char *suffix)
{
  g_autofree char *title = pf_print_job_dup_title (self);
  GString *name = make_stem (title);

  if (self->kind != PF_PRINT_BLANK)
    {
      g_autofree char *date = pf_date_to_iso (&self->match->date);

      pf_text_append (name, " ", date);
    }
  return g_string_free (g_string_append (name, suffix), FALSE);
}
