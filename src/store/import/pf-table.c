#include "store/import/pf-table.h"

#include <glib/gi18n.h>

#include "core/pf-error.h"
#include "store/import/pf-encoding.h"
#include "store/import/pf-grouping.h"
#include "store/import/pf-table-reader.h"
#include "store/import/pf-typed.h"

static char *
decode (PfTable *self, GBytes *contents, const char *encoding)
{
  char *text = pf_encoding_decode (contents, &encoding, &self->error);

  if (g_error_matches (self->error, PF_ERROR, PF_ERROR_AMBIGUOUS))
    self->unanswered = PF_QUESTION_ENCODING;
  if (encoding != NULL)
    self->relevant |= PF_QUESTION_ENCODING;
  if (encoding != NULL && text != NULL)
    /* Translators: %s is an encoding, such as GB18030. */
    g_ptr_array_add (self->notes, g_strdup_printf (_ ("The text is read as %s."), encoding));
  return text;
}

static void
read_text (PfTable *self, const char *text, const PfAnswers *answers)
{
  g_autoptr (PfImportRecords) entries = pf_import_records_new (self, answers);

  if (text[strspn (text, " \t\r\n")] == '\0')
    pf_fail (&self->error, PF_ERROR_INVALID, _ ("The file is empty."));
  else if (!pf_table_reader_read (entries, text) && !pf_typed_read (entries, text))
    pf_fail (&self->error, PF_ERROR_INVALID,
             _ ("There is no row of column names, such as Date, Name and Score, and no typed game, "
                "such as “Ann: X 7/ 9-”."));

  if (self->error == NULL)
    pf_grouping_make_matches (entries);
  pf_import_records_report (entries);
}

PfTable *
pf_table_read (GBytes *contents, const PfAnswers *answers)
{
  PfTable *self = g_new0 (PfTable, 1);
  g_autofree char *text = NULL;

  self->matches = g_ptr_array_new_with_free_func ((GDestroyNotify) pf_match_unref);
  self->bad_rows = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);

  text = decode (self, contents, answers->encoding);
  if (text != NULL)
    read_text (self, text, answers);
  if (self->error == NULL && self->matches->len == 0 && self->bad_rows->len == 0)
    pf_fail (&self->error, PF_ERROR_INVALID, _ ("There are no scores in this file."));

  if (self->error != NULL)
    g_ptr_array_set_size (self->matches, 0);
  self->relevant |= self->unanswered;
  return self;
}

void
pf_table_free (PfTable *self)
{
  g_ptr_array_unref (self->matches);
  g_ptr_array_unref (self->bad_rows);
  g_ptr_array_unref (self->notes);
  g_clear_error (&self->error);
  g_free (self);
}
