#include "config.h"

#include "ui/dialogs/pf-details-dialog.h"

#include <glib/gi18n.h>

#include "core/pf-date.h"
#include "core/pf-error.h"
#include "model/start/pf-handicaps.h"
#include "ui/compat/pf-compat.h"

struct _PfDetailsDialog
{
  PfFormDialog parent_instance;

  GtkEditable *title;
  GtkEditable *place;
  GtkEditable *date;
  GtkWidget *calendar_button;
  GtkCalendar *calendar;

  PfLibrary *library;
  PfMatchModel *model;
};

G_DEFINE_FINAL_TYPE (PfDetailsDialog, pf_details_dialog, PF_TYPE_FORM_DIALOG)

static gboolean
pf_details_dialog_apply (PfFormDialog *dialog, GError **error)
{
  PfDetailsDialog *self = PF_DETAILS_DIALOG (dialog);
  GDate old_date = pf_match_model_get_match (self->model)->date;
  PfMatch *edited;
  GDate date;

  if (!pf_date_parse (&date, gtk_editable_get_text (self->date)))
    return pf_fail (error, PF_ERROR_INVALID,
                    _ ("Write the date like 2026-06-30, or pick it from the calendar."));

  edited = pf_edit_set_details (pf_match_model_get_match (self->model), &date,
                                gtk_editable_get_text (self->title),
                                gtk_editable_get_text (self->place), error);
  if (edited == NULL)
    return FALSE;

  pf_match_model_apply (self->model, edited, _ ("the change of date, place or title"));
  pf_handicaps_follow_date (self->model, self->library, &old_date);
  return TRUE;
}

static void
on_day_selected (PfDetailsDialog *self)
{
  g_autoptr (GDateTime) day = gtk_calendar_get_date (self->calendar);
  g_autofree char *text = g_date_time_format (day, "%F");

  gtk_editable_set_text (self->date, text);
}

static void
pf_details_dialog_finalize (GObject *object)
{
  g_object_unref (PF_DETAILS_DIALOG (object)->library);
  g_object_unref (PF_DETAILS_DIALOG (object)->model);

  G_OBJECT_CLASS (pf_details_dialog_parent_class)->finalize (object);
}

static void
pf_details_dialog_class_init (PfDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pf_details_dialog_finalize;
  PF_FORM_DIALOG_CLASS (klass)->apply = pf_details_dialog_apply;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-details-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PfDetailsDialog, title);
  gtk_widget_class_bind_template_child (widget_class, PfDetailsDialog, place);
  gtk_widget_class_bind_template_child (widget_class, PfDetailsDialog, date);
  gtk_widget_class_bind_template_child (widget_class, PfDetailsDialog, calendar);
  gtk_widget_class_bind_template_child (widget_class, PfDetailsDialog, calendar_button);
  gtk_widget_class_bind_template_callback (widget_class, on_day_selected);
}

static void
pf_details_dialog_init (PfDetailsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pf_compat_set_accessible_name (self->calendar_button, _ ("Calendar"));
}

void
pf_details_dialog_present (GtkWidget *owner, PfLibrary *library, PfMatchModel *model)
{
  PfDetailsDialog *self = g_object_new (PF_TYPE_DETAILS_DIALOG, NULL);
  const PfMatch *match = pf_match_model_get_match (model);
  g_autofree char *date = pf_date_to_iso (&match->date);
  g_autoptr (GDateTime) day =
      g_date_time_new_local (g_date_get_year (&match->date), g_date_get_month (&match->date),
                             g_date_get_day (&match->date), 12, 0, 0);

  self->library = g_object_ref (library);
  self->model = g_object_ref (model);
  if (day != NULL)
    gtk_calendar_select_day (self->calendar, day);
  gtk_editable_set_text (self->title, match->title);
  gtk_editable_set_text (self->place, match->place);
  gtk_editable_set_text (self->date, date);
  pf_form_dialog_present (PF_FORM_DIALOG (self), owner, self->title);
}
