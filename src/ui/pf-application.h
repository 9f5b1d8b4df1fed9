/* The one running instance. It owns the settings, the library and the session. */

#pragma once

#include <adwaita.h>

#define PF_TYPE_APPLICATION (pf_application_get_type ())
G_DECLARE_FINAL_TYPE (PfApplication, pf_application, PF, APPLICATION, AdwApplication)

PfApplication *pf_application_new (void);
