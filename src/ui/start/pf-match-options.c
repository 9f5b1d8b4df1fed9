#include "config.h"

#include "ui/start/pf-match-options.h"

#include <glib/gi18n.h>

struct _PfMatchOptions
{
  AdwBin parent_instance;

  AdwExpanderRow *expander;
  AdwComboRow *rules; /* those of pf_rules_get_nth(), and then the home game */
  GtkWidget *pins_row;
  GtkSpinButton *pins;
  GtkWidget *frames_row;
  GtkSpinButton *frames;
  GtkEditable *place;
  GtkEditable *title;

  PfLineUp *line_up; /* NULL while the widgets are being set */
};

G_DEFINE_FINAL_TYPE (PfMatchOptions, pf_match_options, ADW_TYPE_BIN)

const char *
pf_match_options_get_title (PfMatchOptions *self)
{
  return gtk_editable_get_text (self->title);
}

const char *
pf_match_options_get_place (PfMatchOptions *self)
{
  return gtk_editable_get_text (self->place);
}

static const PfRules *
get_chosen (PfMatchOptions *self)
{
  const PfRules *named = pf_rules_get_nth (adw_combo_row_get_selected (self->rules));

  return named != NULL ? named
                       : pf_rules_get_home (gtk_spin_button_get_value_as_int (self->pins),
                                            gtk_spin_button_get_value_as_int (self->frames));
}

static void
read_rules (PfMatchOptions *self)
{
  gboolean home = pf_rules_get_nth (adw_combo_row_get_selected (self->rules)) == NULL;

  gtk_widget_set_visible (self->pins_row, home);
  gtk_widget_set_visible (self->frames_row, home);
  if (self->line_up != NULL)
    pf_line_up_set_rules (self->line_up, get_chosen (self));
}

static void
choose (PfMatchOptions *self, const PfRules *rules)
{
  guint index = 0;

  while (pf_rules_get_nth (index) != NULL && pf_rules_get_nth (index) != rules)
    index++;
  if (pf_rules_get_nth (index) == NULL)
    {
      gtk_spin_button_set_value (self->pins, rules->n_pins);
      gtk_spin_button_set_value (self->frames, rules->n_frames);
    }
  adw_combo_row_set_selected (self->rules, index);
}

static void
show_rules (PfMatchOptions *self)
{
  PfLineUp *line_up = g_steal_pointer (&self->line_up);
  const PfRules *rules = pf_line_up_get_rules (line_up);
  g_autofree char *name = pf_rules_dup_name (rules);

  if (rules != get_chosen (self))
    choose (self, rules);
  adw_expander_row_set_subtitle (self->expander, name);
  self->line_up = line_up;
}

void
pf_match_options_set_line_up (PfMatchOptions *self, PfLineUp *line_up)
{
  self->line_up = line_up;
  g_signal_connect_object (line_up, "changed", G_CALLBACK (show_rules), self, G_CONNECT_SWAPPED);
  show_rules (self);
}

static void
on_entry_activated (GtkWidget *row)
{
  gtk_widget_activate_action (row, "start.start", NULL);
}

static void
pf_match_options_class_init (PfMatchOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-match-options.ui");
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, expander);
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, rules);
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, pins_row);
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, pins);
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, frames_row);
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, frames);
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, place);
  gtk_widget_class_bind_template_child (widget_class, PfMatchOptions, title);
  gtk_widget_class_bind_template_callback (widget_class, read_rules);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
pf_match_options_init (PfMatchOptions *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; pf_rules_get_nth (i) != NULL; i++)
    gtk_string_list_take (names, pf_rules_dup_name (pf_rules_get_nth (i)));
  gtk_string_list_append (names, _ ("Home game"));
  adw_combo_row_set_model (self->rules, G_LIST_MODEL (names));
}
