#include "ui/history/pf-bowlers-page.h"

GtkWidget *
pf_bowlers_page_new (PfLibrary *library)
{
  return adw_status_page_new ();
}
