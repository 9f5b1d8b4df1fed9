#include "config.h"

#include "ui/history/pf-history-row.h"

#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "core/stats/pf-summary-text.h"
#include "ui/compat/pf-compat.h"

struct _PfHistoryRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *warning;
  GtkLabel *heading;
  GtkLabel *occasion;
  GtkLabel *names;
  GtkLabel *outcome;
  GtkLabel *games;
  GtkWidget *print_button;
  GtkWidget *delete_button;
  GtkWidget *restore_button;
};

G_DEFINE_FINAL_TYPE (PfHistoryRow, pf_history_row, GTK_TYPE_LIST_BOX_ROW)

static void
pf_history_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), PF_TYPE_HISTORY_ROW);

  G_OBJECT_CLASS (pf_history_row_parent_class)->dispose (object);
}

static void
pf_history_row_class_init (PfHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_history_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, warning);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, heading);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, occasion);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, names);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, outcome);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, games);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, print_button);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, delete_button);
  gtk_widget_class_bind_template_child (widget_class, PfHistoryRow, restore_button);
}

static void
pf_history_row_init (PfHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Takes @text, and adds it to what is @spoken. */
static void
take_text (GtkLabel *label, char *text, GString *spoken)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
  pf_text_append (spoken, " · ", text);
  g_free (text);
}

static void
offer (GtkWidget *widget, const char *action, PfLibraryItem *entry)
{
  gtk_widget_set_visible (widget, TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "^ay",
                                    pf_library_item_get_path (entry));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
}

static void
show_match (PfHistoryRow *self, const PfSummary *match, GString *spoken)
{
  take_text (self->heading, pf_date_format_long (&match->date), spoken);
  take_text (self->occasion, pf_summary_dup_occasion (match), spoken);
  take_text (self->names, pf_summary_dup_names (match), spoken);
  take_text (self->outcome, pf_verdict_describe (&match->verdict, match->bowlers), spoken);
  take_text (self->games, pf_summary_dup_games (match), spoken);
}

static void
show_problem (PfHistoryRow *self, const char *problem, GString *spoken)
{
  gtk_widget_set_visible (self->warning, TRUE);
  take_text (self->heading, g_strdup (_ ("This file cannot be read")), spoken);
  take_text (self->names, g_strdup (problem), spoken);
}

GtkWidget *
pf_history_row_new (PfLibraryItem *entry)
{
  const PfSummary *match = pf_library_item_get_summary (entry);
  gboolean opens = match != NULL && !pf_library_item_is_deleted (entry);
  PfHistoryRow *self = g_object_new (PF_TYPE_HISTORY_ROW, "activatable", opens, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  if (match != NULL)
    show_match (self, match, spoken);
  else
    show_problem (self, pf_library_item_get_problem (entry), spoken);
  pf_compat_set_accessible_name (GTK_WIDGET (self), spoken->str);

  if (opens)
    {
      offer (GTK_WIDGET (self), "win.open-match", entry);
      offer (self->print_button, "win.print-match", entry);
      offer (self->delete_button, "history.delete", entry);
    }
  else if (match != NULL)
    offer (self->restore_button, "history.restore", entry);
  return GTK_WIDGET (self);
}
