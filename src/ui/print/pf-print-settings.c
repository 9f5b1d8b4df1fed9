#include "ui/print/pf-print-settings.h"

#define KEY "print-settings"

/* GTK's CUPS back end keeps some choices a second time, and prefers its own. */
static const char *const keys_of_one_job[] = {
  GTK_PRINT_SETTINGS_OUTPUT_URI,
  GTK_PRINT_SETTINGS_PRINT_PAGES,
  GTK_PRINT_SETTINGS_PAGE_RANGES,
  GTK_PRINT_SETTINGS_PAGE_SET,
  GTK_PRINT_SETTINGS_N_COPIES,
  GTK_PRINT_SETTINGS_REVERSE,
  GTK_PRINT_SETTINGS_SCALE,
  GTK_PRINT_SETTINGS_NUMBER_UP,
  GTK_PRINT_SETTINGS_NUMBER_UP_LAYOUT,
  GTK_PRINT_SETTINGS_DUPLEX,
  "cups-number-up",
  "cups-number-up-layout",
  "cups-Duplex",
  "cups-sides",
  "cups-job-hold-until",
  "print-at",
  "print-at-time",
};

GtkPrintSettings *
pf_print_settings_load (GSettings *settings, const PfPrintJob *sheet, GtkPageSetup *setup)
{
  g_autoptr (GVariant) saved = g_settings_get_value (settings, KEY);
  GtkPrintSettings *loaded = gtk_print_settings_new_from_gvariant (saved);
  const char *folder = gtk_print_settings_get (loaded, GTK_PRINT_SETTINGS_OUTPUT_DIR);
  g_autofree char *name = pf_print_job_dup_file_name (sheet, "");

  for (guint i = 0; i < G_N_ELEMENTS (keys_of_one_job); i++)
    gtk_print_settings_unset (loaded, keys_of_one_job[i]);
  /* Through the portal, GTK replaces the chosen file with a temporary one of its own. */
  if (g_strcmp0 (folder, g_get_tmp_dir ()) == 0)
    gtk_print_settings_unset (loaded, GTK_PRINT_SETTINGS_OUTPUT_DIR);

  gtk_print_settings_set_collate (loaded, TRUE);
  if (sheet->kind == PF_PRINT_KEEPSAKE)
    gtk_print_settings_set_duplex (loaded, GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_settings_set (loaded, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_settings_set_paper_size (loaded, gtk_page_setup_get_paper_size (setup));
  gtk_print_settings_set_orientation (loaded, gtk_page_setup_get_orientation (setup));
  return loaded;
}

void
pf_print_settings_save (GtkPrintSettings *chosen, GSettings *settings)
{
  g_autoptr (GtkPrintSettings) kept = gtk_print_settings_copy (chosen);
  const char *uri = gtk_print_settings_get (chosen, GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  if (folder != NULL && g_utf8_validate (folder, -1, NULL))
    gtk_print_settings_set (kept, GTK_PRINT_SETTINGS_OUTPUT_DIR, folder);
  g_settings_set_value (settings, KEY, gtk_print_settings_to_gvariant (kept));
}
