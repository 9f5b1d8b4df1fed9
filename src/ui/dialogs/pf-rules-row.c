#include "ui/dialogs/pf-rules-row.h"

#include <glib/gi18n.h>

#include "ui/compat/pf-compat.h"

struct _PfRulesRow
{
  AdwPreferencesRow parent_instance;

  GtkListBox *list;
  AdwComboRow *names; /* those of pf_rules_get_nth(), and then the home game */
  GtkSpinButton *pins;
  GtkSpinButton *frames;
  const PfRules *rules; /* may have a no-tap that the list does not offer */
  gboolean setting;
};

G_DEFINE_FINAL_TYPE (PfRulesRow, pf_rules_row, ADW_TYPE_PREFERENCES_ROW)

static guint changed_signal;

const PfRules *
pf_rules_row_get_rules (PfRulesRow *self)
{
  return self->rules;
}

void
pf_rules_row_set_rules (PfRulesRow *self, const PfRules *rules)
{
  guint index = pf_rules_get_index (rules);

  if (rules == self->rules)
    return;
  self->rules = rules;
  self->setting = TRUE;
  if (pf_rules_get_nth (index) == NULL)
    {
      gtk_spin_button_set_value (self->pins, rules->n_pins);
      gtk_spin_button_set_value (self->frames, rules->n_frames);
    }
  adw_combo_row_set_selected (self->names, index);
  self->setting = FALSE;
}

static void
on_changed (PfRulesRow *self)
{
  const PfRules *named = pf_rules_get_nth (adw_combo_row_get_selected (self->names));
  gboolean home = named == NULL;

  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (self->pins), ADW_TYPE_ACTION_ROW),
                          home);
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (self->frames), ADW_TYPE_ACTION_ROW),
                          home);
  if (self->setting)
    return;
  self->rules = home ? pf_rules_get_home (gtk_spin_button_get_value_as_int (self->pins),
                                          gtk_spin_button_get_value_as_int (self->frames))
                     : named;
  g_signal_emit (self, changed_signal, 0);
}

static GtkSpinButton *
add_number (PfRulesRow *self, const char *title, int most, int value)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "focusable", FALSE, "visible",
                                 FALSE, NULL);
  GtkWidget *number = gtk_spin_button_new_with_range (PF_MIN_HOME_SIZE, most, 1);

  g_object_set (number, "valign", GTK_ALIGN_CENTER, "value", (double) value, NULL);
  pf_compat_set_accessible_name (number, title);
  g_signal_connect_swapped (number, "value-changed", G_CALLBACK (on_changed), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), number);
  gtk_list_box_append (self->list, row);
  return GTK_SPIN_BUTTON (number);
}

static gboolean
pf_rules_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PF_RULES_ROW (widget)->names));
}

static void
pf_rules_row_class_init (PfRulesRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = pf_rules_row_grab_focus;
  changed_signal = g_signal_new ("changed", PF_TYPE_RULES_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pf_rules_row_init (PfRulesRow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; pf_rules_get_nth (i) != NULL; i++)
    gtk_string_list_take (names, pf_rules_dup_name (pf_rules_get_nth (i)));
  gtk_string_list_append (names, _ ("Home game"));

  self->rules = pf_rules_get_default ();
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->names = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Rules"), "model", names, NULL);
  gtk_list_box_append (self->list, GTK_WIDGET (self->names));
  self->pins = add_number (self, _ ("Pins"), PF_MAX_PINS, 6);
  self->frames = add_number (self, _ ("Frames"), PF_MAX_FRAMES, 5);
  g_signal_connect_swapped (self->names, "notify::selected", G_CALLBACK (on_changed), self);

  g_object_set (self, "child", self->list, "activatable", FALSE, "focusable", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "rules");
}
