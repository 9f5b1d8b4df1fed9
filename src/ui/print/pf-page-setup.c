#include "ui/print/pf-page-setup.h"

#define KEY "page-setup"

/* Entries of our own, beside those that GTK writes. */
static const char *const landscape_entries[PF_N_SHEET_KINDS] = {
  [PF_PRINT_MATCH] = "MatchLandscape",
  [PF_PRINT_KEEPSAKE] = "KeepsakeLandscape",
  [PF_PRINT_BLANK] = "BlankLandscape",
};

GtkPageSetup *
pf_page_setup_load (GSettings *settings, PfPrintJobKind kind)
{
  g_autoptr (GVariant) saved = g_settings_get_value (settings, KEY);
  GtkPageSetup *setup = gtk_page_setup_new_from_gvariant (saved);
  gboolean landscape = pf_print_job_kind_prefers_landscape (kind);

  g_variant_lookup (saved, landscape_entries[kind], "b", &landscape);
  gtk_page_setup_set_orientation (setup, landscape ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                   : GTK_PAGE_ORIENTATION_PORTRAIT);
  return setup;
}

void
pf_page_setup_save (GtkPageSetup *setup, GSettings *settings, PfPrintJobKind kind)
{
  g_autoptr (GVariant) saved = g_settings_get_value (settings, KEY);
  g_autoptr (GVariant) fresh = g_variant_ref_sink (gtk_page_setup_to_gvariant (setup));
  g_auto (GVariantDict) entries = G_VARIANT_DICT_INIT (fresh);

  for (guint i = 0; i < PF_N_SHEET_KINDS; i++)
    {
      gboolean landscape = pf_page_setup_is_landscape (setup);

      if (i == kind || g_variant_lookup (saved, landscape_entries[i], "b", &landscape))
        g_variant_dict_insert (&entries, landscape_entries[i], "b", landscape);
    }
  g_settings_set_value (settings, KEY, g_variant_dict_end (&entries));
}

gboolean
pf_page_setup_is_landscape (GtkPageSetup *setup)
{
  GtkPageOrientation orientation = gtk_page_setup_get_orientation (setup);

  return orientation == GTK_PAGE_ORIENTATION_LANDSCAPE
         || orientation == GTK_PAGE_ORIENTATION_REVERSE_LANDSCAPE;
}

PfPageFormat
pf_page_setup_get_format (GtkPageSetup *setup)
{
  double across = MAX (gtk_page_setup_get_left_margin (setup, GTK_UNIT_POINTS),
                       gtk_page_setup_get_right_margin (setup, GTK_UNIT_POINTS));
  double down = MAX (gtk_page_setup_get_top_margin (setup, GTK_UNIT_POINTS),
                     gtk_page_setup_get_bottom_margin (setup, GTK_UNIT_POINTS));

  return (PfPageFormat){ gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
                         gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS),
                         MAX (PF_PAGE_MARGIN, MAX (across, down)) };
}
