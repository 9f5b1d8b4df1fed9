#include "config.h"

#include "ui/print/pf-blank-options.h"

#include <glib/gi18n.h>

struct _PfBlankOptions
{
  AdwBin parent_instance;

  GtkEditable *title_row;
  AdwComboRow *rules_row;
  GtkStringList *rules_names; /* the named rule sets, and then the home game */
  GtkWidget *pins_row;
  GtkAdjustment *pins;
  GtkAdjustment *frames;
  GtkAdjustment *bowlers;
  GtkAdjustment *games;
  GtkSwitch *handicap_switch;
  GtkSwitch *legend_switch;
  GtkSwitch *names_switch;
  GtkTextBuffer *names;
  GtkLabel *problem_label;
};

G_DEFINE_FINAL_TYPE (PfBlankOptions, pf_blank_options, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_changed (PfBlankOptions *self)
{
  gtk_widget_set_visible (self->pins_row,
                          pf_rules_get_nth (adw_combo_row_get_selected (self->rules_row)) == NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
pf_blank_options_class_init (PfBlankOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", PF_TYPE_BLANK_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-blank-options.ui");
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, title_row);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, rules_row);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, rules_names);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, pins_row);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, pins);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, frames);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, bowlers);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, games);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, handicap_switch);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, legend_switch);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, names_switch);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, names);
  gtk_widget_class_bind_template_child (widget_class, PfBlankOptions, problem_label);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
pf_blank_options_init (PfBlankOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; pf_rules_get_nth (i) != NULL; i++)
    gtk_string_list_take (self->rules_names, pf_rules_dup_name (pf_rules_get_nth (i)));
  gtk_string_list_append (self->rules_names, _ ("Home game"));

  gtk_adjustment_configure (self->pins, 6, PF_MIN_HOME_SIZE, PF_MAX_PINS, 1, 1, 0);
  gtk_adjustment_configure (self->frames, 5, PF_MIN_HOME_SIZE, PF_MAX_FRAMES, 1, 1, 0);
  gtk_adjustment_configure (self->bowlers, PF_BLANK_BOWLERS, 1, PF_MAX_BOWLERS, 1, 4, 0);
  gtk_adjustment_configure (self->games, PF_BLANK_GAMES, 1, PF_MAX_GAMES, 1, 5, 0);
}

static void
select_rules (PfBlankOptions *self, const PfRules *rules)
{
  guint index = pf_rules_get_index (rules);

  if (pf_rules_get_nth (index) == NULL)
    {
      gtk_adjustment_set_value (self->pins, rules->n_pins);
      gtk_adjustment_set_value (self->frames, rules->n_frames);
    }
  adw_combo_row_set_selected (self->rules_row, index);
}

void
pf_blank_options_follow_match (PfBlankOptions *self, const PfMatch *match)
{
  const PfGame *game = match->games[match->n_games - 1];
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < game->n_lines; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "\n" : "",
                            pf_match_get_bowler (match, &game->lines[i])->name);
  gtk_text_buffer_set_text (self->names, names->str, -1);
  gtk_adjustment_set_value (self->bowlers, game->n_lines);
  select_rules (self, match->rules);
}

static GStrv
dup_names (PfBlankOptions *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->names, "text", &text, NULL);
  return g_strsplit_set (gtk_switch_get_active (self->names_switch) ? text : "", "\r\n", -1);
}

gboolean
pf_blank_options_apply (PfBlankOptions *self, PfPrintJob *sheet)
{
  g_auto (GStrv) names = dup_names (self);
  g_autoptr (GError) error = NULL;

  sheet->rules = pf_rules_get_nth (adw_combo_row_get_selected (self->rules_row));
  if (sheet->rules == NULL)
    sheet->rules = pf_rules_get_home ((guint) gtk_adjustment_get_value (self->pins),
                                      (guint) gtk_adjustment_get_value (self->frames));
  sheet->n_bowlers = (guint) gtk_adjustment_get_value (self->bowlers);
  sheet->n_games = (guint) gtk_adjustment_get_value (self->games);
  sheet->legend = gtk_switch_get_active (self->legend_switch);
  sheet->handicap_column = gtk_switch_get_active (self->handicap_switch);
  sheet->title =
      pf_text_tidy (gtk_editable_get_text (self->title_row), PF_MAX_TITLE_LENGTH, &error);
  pf_print_job_set_names (sheet, (const char *const *) names, error == NULL ? &error : NULL);

  gtk_label_set_text (self->problem_label, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem_label), error != NULL);
  return error == NULL;
}
