#include "core/pf-i18n.h"
#include "ui/pf-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (PfApplication) application = NULL;

  pf_i18n_init ();
  g_set_application_name ("Pinfall");
  application = pf_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
