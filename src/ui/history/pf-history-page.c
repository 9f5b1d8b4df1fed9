#include "ui/history/pf-history-page.h"

GtkWidget *
pf_history_page_new (PfLibrary *library)
{
  return adw_status_page_new ();
}
