#include "ui/print/pf-print-operation.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/statvfs.h>

#include "render/paper/pf-paper-export.h"
#include "ui/print/pf-page-setup.h"

#define KEY "print-settings"
#define MOST_BYTES_A_PAGE 200000

struct _PfPrintOperation
{
  GtkPrintOperation parent_instance;

  PfPaper *paper;
  GSettings *settings;
  GError *problem;
};

G_DEFINE_FINAL_TYPE (PfPrintOperation, pf_print_operation, GTK_TYPE_PRINT_OPERATION)

static void
give_up (PfPrintOperation *self, const char *reason)
{
  if (self->problem == NULL)
    g_set_error_literal (&self->problem, G_FILE_ERROR, G_FILE_ERROR_FAILED, reason);
  gtk_print_operation_cancel (GTK_PRINT_OPERATION (self));
}

static void
give_up_for_room (PfPrintOperation *self)
{
  give_up (self, _ ("The disk is full. Free some space, and print again."));
}

/* Print to File reports success whatever becomes of the file, and cuts an older one short on a full
 * disk. In a sandbox the portal writes it, in a folder that cannot be seen from here. */
static void
check_destination (PfPrintOperation *self)
{
  GtkPrintSettings *chosen = gtk_print_operation_get_print_settings (GTK_PRINT_OPERATION (self));
  const char *uri = gtk_print_settings_get (chosen, GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  struct statvfs disk;

  if (folder == NULL || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return;

  if (statvfs (folder, &disk) == 0 && disk.f_blocks > 0
      && (guint64) disk.f_bavail * disk.f_frsize
             < (guint64) pf_paper_get_n_pages (self->paper) * MOST_BYTES_A_PAGE)
    give_up_for_room (self);
  else if (g_access (folder, W_OK) != 0)
    give_up (self, _ ("The folder is read-only. Change its permissions, or use another folder."));
}

static void
begin_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  PfPrintOperation *self = PF_PRINT_OPERATION (operation);
  g_autoptr (PfPaper) previewed = self->paper;
  PfPageFormat format = pf_page_setup_get_format (gtk_print_context_get_page_setup (context));
  double hard[4];

  if (gtk_print_context_get_hard_margins (context, &hard[0], &hard[1], &hard[2], &hard[3]))
    for (guint i = 0; i < G_N_ELEMENTS (hard); i++)
      format.margin = MAX (format.margin, hard[i] + 1);

  self->paper = pf_paper_new (pf_paper_get_sheet (previewed), format);
  gtk_print_operation_set_n_pages (operation, (int) pf_paper_get_n_pages (self->paper));
  check_destination (self);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  PfPaper *paper = PF_PRINT_OPERATION (operation)->paper;
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  pf_paper_describe (paper, cairo_get_target (cr));
  pf_paper_draw_page (paper, cr, page);
}

/* GTK never asks whether its spool file was written, and would send a broken one on as a success.
 */
static void
end_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  cairo_surface_t *spool = cairo_get_target (gtk_print_context_get_cairo_context (context));

  cairo_surface_finish (spool);
  if (cairo_surface_status (spool) == CAIRO_STATUS_WRITE_ERROR)
    give_up_for_room (PF_PRINT_OPERATION (operation));
}

/* Page ranges, copies and a file's name belong to one job. The file's folder is kept. */
static void
save_print_settings (PfPrintOperation *self, GtkPrintSettings *chosen)
{
  g_autoptr (GtkPrintSettings) kept = gtk_print_settings_copy (chosen);
  const char *uri = gtk_print_settings_get (chosen, GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  if (folder != NULL && g_utf8_validate (folder, -1, NULL))
    gtk_print_settings_set (kept, GTK_PRINT_SETTINGS_OUTPUT_DIR, folder);
  gtk_print_settings_unset (kept, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_unset (kept, GTK_PRINT_SETTINGS_PRINT_PAGES);
  gtk_print_settings_unset (kept, GTK_PRINT_SETTINGS_PAGE_RANGES);
  gtk_print_settings_unset (kept, GTK_PRINT_SETTINGS_PAGE_SET);
  gtk_print_settings_unset (kept, GTK_PRINT_SETTINGS_N_COPIES);
  g_settings_set_value (self->settings, KEY, gtk_print_settings_to_gvariant (kept));
}

static void
done (GtkPrintOperation *operation, GtkPrintOperationResult result)
{
  PfPrintOperation *self = PF_PRINT_OPERATION (operation);

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR && self->problem == NULL)
    gtk_print_operation_get_error (operation, &self->problem);
  if (result != GTK_PRINT_OPERATION_RESULT_APPLY)
    return;

  save_print_settings (self, gtk_print_operation_get_print_settings (operation));
  pf_page_setup_save (gtk_print_operation_get_default_page_setup (operation), self->settings,
                      pf_paper_get_sheet (self->paper)->kind);
}

static void
pf_print_operation_finalize (GObject *object)
{
  PfPrintOperation *self = PF_PRINT_OPERATION (object);

  pf_paper_unref (self->paper);
  g_object_unref (self->settings);
  g_clear_error (&self->problem);
  G_OBJECT_CLASS (pf_print_operation_parent_class)->finalize (object);
}

static void
pf_print_operation_class_init (PfPrintOperationClass *klass)
{
  GtkPrintOperationClass *operation_class = GTK_PRINT_OPERATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pf_print_operation_finalize;
  operation_class->begin_print = begin_print;
  operation_class->draw_page = draw_page;
  operation_class->end_print = end_print;
  operation_class->done = done;
}

static void
pf_print_operation_init (PfPrintOperation *self)
{
}

static GtkPrintSettings *
load_print_settings (GSettings *settings, const PfPrintJob *sheet, GtkPageSetup *setup)
{
  g_autoptr (GVariant) saved = g_settings_get_value (settings, KEY);
  GtkPrintSettings *loaded = gtk_print_settings_new_from_gvariant (saved);
  g_autofree char *name = pf_print_job_dup_file_name (sheet, "");

  gtk_print_settings_set (loaded, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_settings_set_paper_size (loaded, gtk_page_setup_get_paper_size (setup));
  gtk_print_settings_set_orientation (loaded, gtk_page_setup_get_orientation (setup));
  return loaded;
}

GtkPrintOperation *
pf_print_operation_new (PfPaper *paper, GSettings *settings)
{
  const PfPrintJob *sheet = pf_paper_get_sheet (paper);
  g_autofree char *title = pf_print_job_dup_title (sheet);
  g_autoptr (GtkPageSetup) setup = pf_page_setup_load (settings, sheet->kind);
  g_autoptr (GtkPrintSettings) print_settings = load_print_settings (settings, sheet, setup);
  PfPrintOperation *self =
      g_object_new (PF_TYPE_PRINT_OPERATION, "job-name", title, "default-page-setup", setup,
                    "print-settings", print_settings, "embed-page-setup", TRUE, "use-full-page",
                    TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);

  self->paper = pf_paper_ref (paper);
  self->settings = g_object_ref (settings);
  return GTK_PRINT_OPERATION (self);
}

const GError *
pf_print_operation_get_problem (PfPrintOperation *self)
{
  return self->problem;
}
