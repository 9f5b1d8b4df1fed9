#include "ui/print/pf-page-setup.h"

#define KEY "page-setup"

/* Entries of our own, beside those that GTK writes. */
static const char *const landscape_entries[PF_N_SHEET_KINDS] = {
  [PF_PRINT_MATCH] = "MatchLandscape",   [PF_PRINT_KEEPSAKE] = "KeepsakeLandscape",
  [PF_PRINT_BLANK] = "BlankLandscape",   [PF_PRINT_FAMILY] = "FamilyLandscape",
  [PF_PRINT_BOWLER] = "BowlerLandscape", [PF_PRINT_SEASON] = "SeasonLandscape",
};

GtkPageSetup *
pf_page_setup_load (GSettings *settings)
{
  g_autoptr (GVariant) saved = g_settings_get_value (settings, KEY);
  GtkPageSetup *setup = gtk_page_setup_new_from_gvariant (saved);

  gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_PORTRAIT);
  return setup;
}

PfOrientation
pf_page_setup_load_orientation (GSettings *settings, PfPrintJobKind kind)
{
  g_autoptr (GVariant) saved = g_settings_get_value (settings, KEY);
  gboolean landscape;

  if (!g_variant_lookup (saved, landscape_entries[kind], "b", &landscape))
    return PF_ORIENTATION_AUTOMATIC;
  return landscape ? PF_ORIENTATION_LANDSCAPE : PF_ORIENTATION_PORTRAIT;
}

void
pf_page_setup_save (GtkPageSetup *setup,
                    GSettings *settings,
                    PfPrintJobKind kind,
                    PfOrientation orientation)
{
  g_autoptr (GVariant) fresh = g_variant_ref_sink (gtk_page_setup_to_gvariant (setup));
  g_auto (GVariantDict) entries = G_VARIANT_DICT_INIT (fresh);

  for (PfPrintJobKind i = 0; i < PF_N_SHEET_KINDS; i++)
    {
      PfOrientation own = i == kind ? orientation : pf_page_setup_load_orientation (settings, i);

      if (own != PF_ORIENTATION_AUTOMATIC)
        g_variant_dict_insert (&entries, landscape_entries[i], "b",
                               own == PF_ORIENTATION_LANDSCAPE);
    }
  g_settings_set_value (settings, KEY, g_variant_dict_end (&entries));
}

PfOrientation
pf_page_setup_get_orientation (GtkPageSetup *setup)
{
  GtkPageOrientation orientation = gtk_page_setup_get_orientation (setup);

  return orientation == GTK_PAGE_ORIENTATION_LANDSCAPE
                 || orientation == GTK_PAGE_ORIENTATION_REVERSE_LANDSCAPE
             ? PF_ORIENTATION_LANDSCAPE
             : PF_ORIENTATION_PORTRAIT;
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
