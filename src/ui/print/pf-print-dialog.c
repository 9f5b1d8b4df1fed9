#include "config.h"

#include "ui/print/pf-print-dialog.h"

#include <glib/gi18n.h>

#include "ui/compat/pf-compat.h"
#include "ui/print/pf-blank-options.h"
#include "ui/print/pf-page-setup.h"
#include "ui/print/pf-paper-share.h"
#include "ui/print/pf-paper-view.h"
#include "ui/print/pf-print-operation.h"

#define PF_TYPE_PRINT_DIALOG (pf_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PfPrintDialog, pf_print_dialog, PF, PRINT_DIALOG, AdwWindow)

struct _PfPrintDialog
{
  AdwWindow parent_instance;

  GtkWidget *print_button;
  GtkWidget *kinds_group;
  GtkWidget *match_row;
  GtkCheckButton *match_button;
  GtkCheckButton *keepsake_button;
  GtkCheckButton *blank_button;
  AdwComboRow *bowler_row;
  GtkStringList *bowler_names; /* everyone, and then each bowler */
  PfBlankOptions *blank_options;
  AdwComboRow *size_row;
  GtkStringList *size_names;
  AdwComboRow *orientation_row;
  PfPaperView *view;

  GSettings *settings;
  PfMatch *match;
  PfBests bests;
  GPtrArray *sizes; /* of GtkPaperSize, in step with their names */
  gboolean ready;   /* FALSE while the controls are being set by the dialog itself */
  gboolean usable;  /* the controls describe a sheet */
  gboolean printing;
};

G_DEFINE_FINAL_TYPE (PfPrintDialog, pf_print_dialog, ADW_TYPE_WINDOW)

static PfPrintJobKind
get_kind (PfPrintDialog *self)
{
  if (gtk_check_button_get_active (self->match_button))
    return PF_PRINT_MATCH;
  return gtk_check_button_get_active (self->keepsake_button) ? PF_PRINT_KEEPSAKE : PF_PRINT_BLANK;
}

static void
update_actions (PfPrintDialog *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.print", self->usable && !self->printing);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.save-pdf", self->usable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.save-picture", self->usable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.copy-picture", self->usable);
}

static void
update_preview (PfPrintDialog *self)
{
  PfPrintJob sheet = { get_kind (self), self->match, .bests = &self->bests };
  g_autoptr (GtkPageSetup) setup = NULL;
  g_autoptr (PfPaper) paper = NULL;

  if (!self->ready)
    return;

  sheet.bowler = (int) adw_combo_row_get_selected (self->bowler_row) + PF_EVERY_BOWLER;
  self->usable =
      sheet.kind != PF_PRINT_BLANK || pf_blank_options_apply (self->blank_options, &sheet);
  setup = pf_page_setup_load (self->settings, sheet.kind);
  paper = pf_paper_new (&sheet, pf_page_setup_get_format (setup));
  pf_paper_view_set_paper (self->view, paper);
  update_actions (self);
}

/* Returns the place of @size in the list, adding it if need be. */
static guint
offer_size (PfPrintDialog *self, GtkPaperSize *size)
{
  guint index = self->sizes->len;

  if (!g_ptr_array_find_with_equal_func (self->sizes, size, (GEqualFunc) gtk_paper_size_is_equal,
                                         &index))
    {
      g_ptr_array_add (self->sizes, gtk_paper_size_copy (size));
      gtk_string_list_append (self->size_names, gtk_paper_size_get_display_name (size));
    }
  return index;
}

static void
offer_named_size (PfPrintDialog *self, const char *name)
{
  GtkPaperSize *size = gtk_paper_size_new (name);

  offer_size (self, size);
  gtk_paper_size_free (size);
}

static void
show_kind (PfPrintDialog *self)
{
  g_autoptr (GtkPageSetup) setup = pf_page_setup_load (self->settings, get_kind (self));

  self->ready = FALSE;
  adw_combo_row_set_selected (self->size_row,
                              offer_size (self, gtk_page_setup_get_paper_size (setup)));
  adw_combo_row_set_selected (self->orientation_row, pf_page_setup_is_landscape (setup));
  self->ready = TRUE;
  update_preview (self);
}

static void
on_kind_toggled (PfPrintDialog *self, GtkCheckButton *button)
{
  if (self->ready && gtk_check_button_get_active (button))
    show_kind (self);
}

static void
on_paper_changed (PfPrintDialog *self)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  if (!self->ready)
    return;

  gtk_page_setup_set_paper_size (setup,
                                 self->sizes->pdata[adw_combo_row_get_selected (self->size_row)]);
  if (adw_combo_row_get_selected (self->orientation_row) > 0)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  pf_page_setup_save (setup, self->settings, get_kind (self));
  update_preview (self);
}

static void
on_print_ended (GtkWindow *window, gboolean printed)
{
  PfPrintDialog *self = PF_PRINT_DIALOG (window);

  self->printing = FALSE;
  update_actions (self);
  if (printed)
    gtk_window_close (window);
}

static void
print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PfPrintDialog *self = PF_PRINT_DIALOG (widget);

  self->printing = TRUE;
  update_actions (self);
  pf_print_operation_run (pf_paper_view_get_paper (self->view), self->settings, GTK_WINDOW (self),
                          on_print_ended);
}

static void
choose_file (PfPrintDialog *self,
             const char *title,
             const char *suffix,
             const char *mime_type,
             PfChosenFunc chosen)
{
  g_autofree char *name = pf_print_job_dup_file_name (
      pf_paper_get_sheet (pf_paper_view_get_paper (self->view)), suffix);
  g_autofree char *description = g_content_type_get_description (mime_type);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, description);
  gtk_file_filter_add_mime_type (filter, mime_type);
  pf_compat_choose (GTK_WIDGET (self), PF_CHOOSE_SAVE, title, name, filter, chosen);
}

static void
on_pdf_chosen (GtkWidget *widget, const char *const *paths)
{
  PfPaperView *view = PF_PRINT_DIALOG (widget)->view;

  pf_paper_save_pdf (pf_paper_view_get_paper (view), paths[0], GTK_WIDGET (view));
}

static void
save_pdf (GtkWidget *widget, const char *action, GVariant *parameter)
{
  choose_file (PF_PRINT_DIALOG (widget), _ ("Export as PDF"), ".pdf", "application/pdf",
               on_pdf_chosen);
}

static void
on_picture_chosen (GtkWidget *widget, const char *const *paths)
{
  PfPaperView *view = PF_PRINT_DIALOG (widget)->view;

  pf_paper_save_picture (pf_paper_view_get_paper (view), pf_paper_view_get_page (view), paths[0],
                         GTK_WIDGET (view));
}

static void
save_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PfPrintDialog *self = PF_PRINT_DIALOG (widget);
  g_autofree char *numbered =
      g_strdup_printf (" (%u).png", pf_paper_view_get_page (self->view) + 1);
  gboolean several = pf_paper_get_n_pages (pf_paper_view_get_paper (self->view)) > 1;

  choose_file (self, _ ("Save Page as Picture"), several ? numbered : ".png", "image/png",
               on_picture_chosen);
}

static void
copy_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PfPaperView *view = PF_PRINT_DIALOG (widget)->view;

  pf_paper_copy_picture (pf_paper_view_get_paper (view), pf_paper_view_get_page (view),
                         GTK_WIDGET (view));
}

static void
pf_print_dialog_dispose (GObject *object)
{
  PF_PRINT_DIALOG (object)->ready = FALSE;
  G_OBJECT_CLASS (pf_print_dialog_parent_class)->dispose (object);
}

static void
pf_print_dialog_finalize (GObject *object)
{
  PfPrintDialog *self = PF_PRINT_DIALOG (object);

  g_clear_object (&self->settings);
  g_clear_pointer (&self->match, pf_match_unref);
  g_clear_pointer (&self->sizes, g_ptr_array_unref);
  G_OBJECT_CLASS (pf_print_dialog_parent_class)->finalize (object);
}

static void
pf_print_dialog_class_init (PfPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_print_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = pf_print_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "sheet.print", NULL, print);
  gtk_widget_class_install_action (widget_class, "sheet.save-pdf", NULL, save_pdf);
  gtk_widget_class_install_action (widget_class, "sheet.save-picture", NULL, save_picture);
  gtk_widget_class_install_action (widget_class, "sheet.copy-picture", NULL, copy_picture);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "sheet.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "sheet.save-pdf",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK,
                                       "sheet.copy-picture", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (PF_TYPE_BLANK_OPTIONS);
  g_type_ensure (PF_TYPE_PAPER_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, kinds_group);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, match_row);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, match_button);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, keepsake_button);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, blank_button);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, bowler_row);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, bowler_names);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, blank_options);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, size_names);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, orientation_row);
  gtk_widget_class_bind_template_child (widget_class, PfPrintDialog, view);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
}

static void
pf_print_dialog_init (PfPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sizes = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_paper_size_free);
  offer_named_size (self, GTK_PAPER_NAME_A4);
  offer_named_size (self, GTK_PAPER_NAME_LETTER);
}

static void
offer_match (PfPrintDialog *self, const PfMatch *match)
{
  self->match = pf_match_ref (match);
  for (guint i = 0; i < match->n_bowlers; i++)
    gtk_string_list_append (self->bowler_names, match->bowlers[i].name);
  pf_blank_options_follow_match (self->blank_options, match);
  gtk_check_button_set_active (self->match_button, TRUE);
  gtk_widget_set_visible (self->kinds_group, TRUE);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
}

void
pf_print_dialog_present (GtkWindow *parent,
                         GSettings *settings,
                         const PfMatch *match,
                         const PfBests *bests)
{
  PfPrintDialog *self = g_object_new (PF_TYPE_PRINT_DIALOG, "transient-for", parent, NULL);
  int width;
  int height;

  self->settings = g_object_ref (settings);
  if (bests != NULL)
    self->bests = *bests;
  if (match != NULL)
    offer_match (self, match);
  show_kind (self);

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))), height);
  gtk_window_present (GTK_WINDOW (self));
  /* Any earlier, and GTK 4.8 would not report the dialog to screen readers as a window. */
  gtk_widget_grab_focus (match != NULL ? self->match_row : self->print_button);
}
