#include "ui/dialogs/pf-rules-dialog.h"

#include <glib/gi18n.h>

#include "model/match/pf-match-commands.h"
#include "ui/dialogs/pf-rules-row.h"

struct _PfRulesDialog
{
  PfFormDialog parent_instance;

  PfRulesRow *rules;
  PfMatchModel *model;
};

G_DEFINE_FINAL_TYPE (PfRulesDialog, pf_rules_dialog, PF_TYPE_FORM_DIALOG)

static gboolean
pf_rules_dialog_apply (PfFormDialog *dialog, GError **error)
{
  PfRulesDialog *self = PF_RULES_DIALOG (dialog);

  return pf_match_command_set_rules (self->model, pf_rules_row_get_rules (self->rules), error);
}

static void
pf_rules_dialog_finalize (GObject *object)
{
  g_object_unref (PF_RULES_DIALOG (object)->model);

  G_OBJECT_CLASS (pf_rules_dialog_parent_class)->finalize (object);
}

static void
pf_rules_dialog_class_init (PfRulesDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pf_rules_dialog_finalize;
  PF_FORM_DIALOG_CLASS (klass)->apply = pf_rules_dialog_apply;
}

static void
pf_rules_dialog_init (PfRulesDialog *self)
{
}

void
pf_rules_dialog_present (GtkWidget *owner, PfMatchModel *model)
{
  AdwPreferencesGroup *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "description",
      _ ("Every game of the match is scored again. The balls so far must fit the new rules."),
      NULL);
  PfRulesDialog *self = g_object_new (PF_TYPE_RULES_DIALOG, "title", _ ("Rules"), "confirm-label",
                                      _ ("_Save"), "form", group, NULL);

  self->model = g_object_ref (model);
  self->rules = g_object_new (PF_TYPE_RULES_ROW, NULL);
  adw_preferences_group_add (group, GTK_WIDGET (self->rules));
  pf_rules_row_set_rules (self->rules, pf_match_model_get_match (model)->rules);
  pf_form_dialog_present (PF_FORM_DIALOG (self), owner, self->rules);
}
