#include "config.h"

#include "ui/transfer/pf-import-dialog.h"

#include <glib/gi18n.h>

#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"
#include "ui/pf-toast.h"
#include "ui/transfer/pf-preview.h"

#define MOST_NOTES 12

/* Writing this many matches takes long enough to say so. */
#define MANY_MATCHES 300

/* After "Automatic". The first three are those that can be told from the text. */
static const struct
{
  const char *name;
  const char *label;
} encodings[] = {
  { "Windows-1252", N_ ("Western European") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "CP932", N_ ("Japanese") },
  { "CP949", N_ ("Korean") },
};

struct _PfImportDialog
{
  AdwWindow parent_instance;

  PfLibrary *library;
  GStrv paths;
  PfImport *import; /* the latest reading, or NULL before the first */
  gboolean reading;
  gboolean stale; /* an answer has changed since that reading began */
  gboolean closed;
  PfQuestion asked;
  int n_moved; /* rows, from the options to the answers */

  GtkWidget *import_button;
  GtkStack *stack;
  GtkLabel *heading;
  GtkLabel *explanation;
  GtkWidget *answers_list;
  GtkWidget *options_list;
  AdwComboRow *order_row;
  AdwComboRow *encoding_row;
  AdwComboRow *rules_row;
  AdwComboRow *conflict_row;
  GtkEditable *bowler_row;
  GtkWidget *skip_row;
  GtkCheckButton *skip_button;
  GtkListBox *problems_list;
  GtkListBox *matches_list;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE (PfImportDialog, pf_import_dialog, ADW_TYPE_WINDOW)

static void start_reading (PfImportDialog *self);

static PfConflictChoice
get_choice (PfImportDialog *self)
{
  return adw_combo_row_get_selected (self->conflict_row);
}

static void
set_lines (GtkLabel *label, const GPtrArray *lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, MOST_NOTES); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) lines->pdata[i]);
  if (lines->len > MOST_NOTES)
    g_string_append (text, "\n…");
  gtk_label_set_text (label, text->str);
  gtk_widget_set_visible (GTK_WIDGET (label), lines->len > 0);
}

static char *
make_heading (const PfImport *import, guint count)
{
  if (import->unanswered != 0)
    return g_strdup (_ ("More Information Needed"));
  if (import->arrivals->len == 0)
    return g_strdup (_ ("Nothing Can Be Imported"));
  if (count == 0)
    return g_strdup (_ ("Nothing New to Import"));
  return g_strdup_printf (ngettext ("%u Match to Import", "%u Matches to Import", count), count);
}

static void
add_count (GPtrArray *lines, guint count, char *sentence)
{
  if (count > 0)
    g_ptr_array_add (lines, sentence);
  else
    g_free (sentence);
}

static void
show_explanation (PfImportDialog *self)
{
  const PfImport *import = self->import;
  g_autoptr (GPtrArray) lines =
      g_ptr_array_copy (import->questions, (GCopyFunc) (GCallback) g_strdup, NULL);
  guint present = import->counts[PF_ARRIVAL_PRESENT];
  guint conflicts = import->counts[PF_ARRIVAL_CONFLICT];
  guint problems = import->arrivals->len > 0 ? import->problems->len : 0;

  add_count (lines, present,
             g_strdup_printf (ngettext ("%u match is already in Pinfall.",
                                        "%u matches are already in Pinfall.", present),
                              present));
  add_count (
      lines, conflicts,
      g_strdup_printf (ngettext ("%u match differs from the version in Pinfall.",
                                 "%u matches differ from the versions in Pinfall.", conflicts),
                       conflicts));
  add_count (
      lines, problems,
      g_strdup_printf (
          ngettext (
              "%u row or file has a mistake. Correct it and import again, or leave it out.",
              "%u rows or files have mistakes. Correct them and import again, or leave them out.",
              problems),
          problems));
  set_lines (self->explanation, lines);
}

static gboolean
can_import (PfImportDialog *self)
{
  const PfImport *import = self->import;

  return import != NULL && !self->reading && import->unanswered == 0
         && pf_import_count_changes (import, get_choice (self)) > 0
         && (import->problems->len == 0 || gtk_check_button_get_active (self->skip_button));
}

static void
update_verdict (PfImportDialog *self)
{
  g_autofree char *heading = NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.accept", can_import (self));
  if (self->import == NULL)
    return;

  heading = make_heading (self->import, pf_import_count_changes (self->import, get_choice (self)));
  gtk_label_set_text (self->heading, heading);
}

/* A setting waits below the matches, and moves above them once it has to be answered. It stays
 * shown from then on, so that it never goes from under the focus. */
static void
place_question (PfImportDialog *self, gpointer row, PfQuestion question)
{
  gtk_widget_set_visible (row, (self->asked & question) != 0);
  if ((self->import->unanswered & question) && gtk_widget_get_parent (row) == self->options_list)
    {
      g_autoptr (GtkWidget) held = g_object_ref (row);

      gtk_list_box_remove (GTK_LIST_BOX (self->options_list), held);
      gtk_list_box_insert (GTK_LIST_BOX (self->answers_list), held, self->n_moved++);
    }
}

static void
hide_if_empty (GtkWidget *list)
{
  GtkWidget *row = gtk_widget_get_first_child (list);

  while (row != NULL && !gtk_widget_get_visible (row))
    row = gtk_widget_get_next_sibling (row);
  gtk_widget_set_visible (list, row != NULL);
}

static void
show_questions (PfImportDialog *self)
{
  const PfImport *import = self->import;

  self->asked |= import->relevant;
  place_question (self, self->encoding_row, PF_QUESTION_ENCODING);
  place_question (self, self->bowler_row, PF_QUESTION_BOWLER);
  place_question (self, self->order_row, PF_QUESTION_DATE_ORDER);
  place_question (self, self->rules_row, PF_QUESTION_RULES);
  gtk_widget_set_visible (GTK_WIDGET (self->conflict_row), import->counts[PF_ARRIVAL_CONFLICT] > 0);
  gtk_widget_set_visible (self->skip_row, import->problems->len > 0 && import->arrivals->len > 0);
  hide_if_empty (self->answers_list);
  hide_if_empty (self->options_list);
}

/* What the user has to deal with next, if anything. */
static GtkWidget *
find_next_step (PfImportDialog *self)
{
  if (self->import->unanswered & PF_QUESTION_ENCODING)
    return GTK_WIDGET (self->encoding_row);
  if (self->import->unanswered & PF_QUESTION_BOWLER)
    return GTK_WIDGET (self->bowler_row);
  if (self->import->unanswered & PF_QUESTION_DATE_ORDER)
    return GTK_WIDGET (self->order_row);
  if (gtk_widget_get_visible (self->skip_row))
    return GTK_WIDGET (self->skip_button);
  return self->import->counts[PF_ARRIVAL_CONFLICT] > 0 ? GTK_WIDGET (self->conflict_row)
                                                       : self->import_button;
}

static void
show_import (PfImportDialog *self, PfImport *import)
{
  gboolean first = self->import == NULL;

  g_clear_pointer (&self->import, pf_import_free);
  self->import = import;
  show_explanation (self);
  show_questions (self);
  pf_preview_show_problems (self->problems_list, import->problems);
  pf_preview_show_matches (self->matches_list, import->arrivals);
  set_lines (self->notes, import->notes);
  update_verdict (self);

  gtk_stack_set_visible_child_name (self->stack, "preview");
  if (first)
    gtk_widget_grab_focus (find_next_step (self));
  pf_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->heading));
}

/* The worker's own copy of what it needs. The strings of the answers are static or interned. */
typedef struct
{
  char *library;
  GStrv paths;
  PfAnswers answers;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  g_free (request->library);
  g_strfreev (request->paths);
  g_free (request);
}

static void
read_files (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  PfImport *import =
      pf_import_new (request->library, (const char *const *) request->paths, &request->answers);

  g_task_return_pointer (task, import, (GDestroyNotify) pf_import_free);
}

static void
finish_reading (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PfImportDialog) self = data;

  self->reading = FALSE;
  if (self->closed)
    return;
  if (self->stale)
    start_reading (self);
  else
    show_import (self, g_task_propagate_pointer (G_TASK (result), NULL));
}

static PfAnswers
get_answers (PfImportDialog *self)
{
  guint encoding = adw_combo_row_get_selected (self->encoding_row);

  return (PfAnswers){
    .date_order = adw_combo_row_get_selected (self->order_row),
    .encoding = encoding > 0 ? encodings[encoding - 1].name : NULL,
    .bowler = pf_name_tidy (gtk_editable_get_text (self->bowler_row), NULL),
    .rules = pf_rules_get_nth (adw_combo_row_get_selected (self->rules_row)),
  };
}

/* One reading runs at a time. The dialog is not the task's source object, because a worker may be
 * the last to let go of that. */
static void
start_reading (PfImportDialog *self)
{
  g_autoptr (GTask) task = NULL;
  Request *request;

  self->stale = self->reading;
  if (self->reading || self->paths == NULL || self->closed)
    return;

  request = g_new (Request, 1);
  *request = (Request){ g_strdup (pf_library_get_folder (self->library)), g_strdupv (self->paths),
                        get_answers (self) };
  task = g_task_new (NULL, NULL, finish_reading, g_object_ref (self));
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, read_files);
  self->reading = TRUE;
  update_verdict (self);
}

typedef struct
{
  GtkWidget *window;
  guint count;
} Commit;

static void
on_imported (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autofree Commit *commit = data;
  g_autoptr (GtkWidget) window = commit->window;
  g_autoptr (GError) error = NULL;
  g_autofree char *outcome = pf_library_finish (PF_LIBRARY (library), result, &error);
  g_autofree char *text =
      outcome != NULL
          ? g_strdup_printf (ngettext ("Imported %u match", "Imported %u matches", commit->count),
                             commit->count)
          /* Translators: %s is a sentence that says what went wrong. */
          : g_strdup_printf (_ ("%s\n\nImporting again adds the matches that are still missing."),
                             error->message);

  if (!gtk_widget_get_mapped (window))
    return;
  if (outcome != NULL)
    pf_toast_show (window, text);
  else
    pf_compat_alert (window, _ ("Could Not Import Everything"), text, NULL);
}

static void
accept (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PfImportDialog *self = PF_IMPORT_DIALOG (widget);
  Commit commit = { GTK_WIDGET (g_object_ref (gtk_window_get_transient_for (GTK_WINDOW (self)))),
                    pf_import_count_changes (self->import, get_choice (self)) };

  if (commit.count >= MANY_MATCHES)
    pf_toast_show (commit.window, _ ("Importing…"));
  pf_library_import_async (self->library, g_steal_pointer (&self->import), get_choice (self),
                           on_imported, g_memdup2 (&commit, sizeof commit));
  update_verdict (self);
  gtk_window_close (GTK_WINDOW (self));
}

static void
unrealize (GtkWidget *widget)
{
  PF_IMPORT_DIALOG (widget)->closed = TRUE;
  GTK_WIDGET_CLASS (pf_import_dialog_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  PfImportDialog *self = PF_IMPORT_DIALOG (object);

  g_clear_object (&self->library);
  g_strfreev (self->paths);
  g_clear_pointer (&self->import, pf_import_free);
  G_OBJECT_CLASS (pf_import_dialog_parent_class)->finalize (object);
}

static void
pf_import_dialog_class_init (PfImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unrealize = unrealize;

  gtk_widget_class_install_action (widget_class, "import.accept", NULL, accept);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, answers_list);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, options_list);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, order_row);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, encoding_row);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, rules_row);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, conflict_row);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, bowler_row);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, skip_row);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, skip_button);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, problems_list);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, matches_list);
  gtk_widget_class_bind_template_child (widget_class, PfImportDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, start_reading);
  gtk_widget_class_bind_template_callback (widget_class, update_verdict);
}

static void
pf_import_dialog_init (PfImportDialog *self)
{
  GtkStringList *list;

  gtk_widget_init_template (GTK_WIDGET (self));
  pf_style_follow (GTK_WINDOW (self));

  list = GTK_STRING_LIST (adw_combo_row_get_model (self->encoding_row));
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    gtk_string_list_append (list, _ (encodings[i].label));

  list = GTK_STRING_LIST (adw_combo_row_get_model (self->rules_row));
  for (guint i = 0; pf_rules_get_nth (i) != NULL; i++)
    gtk_string_list_take (list, pf_rules_dup_name (pf_rules_get_nth (i)));
}

void
pf_import_dialog_show (GtkWidget *owner, PfLibrary *library, const char *const *paths)
{
  PfImportDialog *self =
      g_object_new (PF_TYPE_IMPORT_DIALOG, "transient-for", gtk_widget_get_root (owner), NULL);

  self->library = g_object_ref (library);
  self->paths = g_strdupv ((GStrv) paths);
  start_reading (self);
  gtk_window_present (GTK_WINDOW (self));
}
