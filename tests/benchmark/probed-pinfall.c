/* The real application, with the probe attached. */

#include "probe.h"
#include "ui/pf-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (PfApplication) application = pf_application_new ();

  probe_keys (GTK_APPLICATION (application));
  return g_application_run (G_APPLICATION (application), argc, argv);
}
