#include "config.h"

#include <adwaita.h>

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (PF_APP_ID, 0);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
