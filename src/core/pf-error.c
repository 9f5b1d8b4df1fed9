#include "core/pf-error.h"

#include <glib/gi18n.h>

GQuark
pf_error_quark (void)
{
  return g_quark_from_static_string ("pf-error-quark");
}

gboolean
pf_fail (GError **error, PfError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (error != NULL)
    g_propagate_error (error, g_error_new_valist (PF_ERROR, code, format, args));
  va_end (args);
  return FALSE;
}

gboolean
pf_fail_at_ball (GError **error, guint frame, guint ball)
{
  /* Translators: a sentence that says what is wrong follows. */
  g_prefix_error (error, _ ("Frame %u, ball %u: "), frame + 1, ball + 1);
  return FALSE;
}
