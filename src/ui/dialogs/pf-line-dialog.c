#include "config.h"

#include "ui/dialogs/pf-line-dialog.h"

#include <glib/gi18n.h>

#include "core/pf-notation.h"
#include "model/match/pf-match-commands.h"
#include "ui/compat/pf-compat.h"

struct _PfLineDialog
{
  PfFormDialog parent_instance;

  AdwPreferencesGroup *group;
  GtkEditable *marks;
  GtkEditable *total;
  GtkWidget *preview;

  PfMatchModel *model;
  const char *key; /* of the bowler */
};

G_DEFINE_FINAL_TYPE (PfLineDialog, pf_line_dialog, PF_TYPE_FORM_DIALOG)

static gboolean
pf_line_dialog_apply (PfFormDialog *dialog, GError **error)
{
  PfLineDialog *self = PF_LINE_DIALOG (dialog);

  return pf_match_command_set_line (self->model, self->key, gtk_editable_get_text (self->marks),
                                    gtk_editable_get_text (self->total), error);
}

static void
on_changed (PfLineDialog *self, GtkEditable *changed)
{
  GtkEditable *other = changed == self->marks ? self->total : self->marks;
  g_autofree char *preview = NULL;

  if (*gtk_editable_get_text (changed) != '\0')
    gtk_editable_set_text (other, "");

  preview =
      pf_match_command_preview_line (self->model, self->key, gtk_editable_get_text (self->marks),
                                     gtk_editable_get_text (self->total));
  gtk_inscription_set_text (GTK_INSCRIPTION (self->preview), preview);
  pf_compat_set_accessible_name (self->preview, preview);
}

/* That is how a total is copied. As marks, 150 would be the first three balls of a game. */
static gboolean
looks_like_total (PfLineDialog *self, const char *text)
{
  int perfect = pf_rules_get_perfect_score (pf_match_model_get_match (self->model)->rules);

  return g_ascii_string_to_signed (text, 10, PF_MAX_PINS + 1, perfect, NULL, NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PfLineDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GtkEditable *field;

  if (text == NULL || !gtk_widget_get_realized (data))
    return;

  field = looks_like_total (self, g_strstrip (text)) ? self->total : self->marks;
  gtk_editable_set_text (field, text);
  gtk_widget_grab_focus (GTK_WIDGET (field));
  gtk_editable_set_position (field, -1);
}

static void
pf_line_dialog_finalize (GObject *object)
{
  g_object_unref (PF_LINE_DIALOG (object)->model);

  G_OBJECT_CLASS (pf_line_dialog_parent_class)->finalize (object);
}

static void
pf_line_dialog_class_init (PfLineDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pf_line_dialog_finalize;
  PF_FORM_DIALOG_CLASS (klass)->apply = pf_line_dialog_apply;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-line-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PfLineDialog, group);
  gtk_widget_class_bind_template_child (widget_class, PfLineDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, PfLineDialog, total);
  gtk_widget_class_bind_template_child (widget_class, PfLineDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
pf_line_dialog_init (PfLineDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pf_line_dialog_present (GtkWidget *owner, PfMatchModel *model, guint line, gboolean paste)
{
  PfLineDialog *self = g_object_new (PF_TYPE_LINE_DIALOG, NULL);
  const PfLine *play = pf_match_model_get_line (model, line);
  const PfBowler *bowler = pf_match_get_bowler (pf_match_model_get_match (model), play);
  GtkEditable *field = play->total_only && !paste ? self->total : self->marks;
  g_autofree char *text = paste ? g_strdup ("") : pf_notation_write (play);
  g_autofree char *name = pf_text_isolate (bowler->name);
  g_autofree char *title = g_strdup_printf (_ ("%s’s Game"), name);

  self->model = g_object_ref (model);
  self->key = bowler->key;
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_preferences_group_set_description (
      self->group, play->rules->pin_values != NULL
                       ? _ ("Type or paste what each ball was worth, such as 15,10,3,2,5F.")
                       : _ ("Type or paste marks, such as X 7/ 9- 81, or counts, such as 10,7,3."));
  gtk_editable_set_text (field, text);
  on_changed (self, field);

  pf_form_dialog_present (PF_FORM_DIALOG (self), owner, field);
  if (paste)
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (owner), NULL, on_pasted,
                                   g_object_ref (self));
}
