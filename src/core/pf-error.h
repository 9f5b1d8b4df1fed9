/* The error domain for everything that a user or a file can get wrong. Messages are translated
 * and ready to show. */

#pragma once

#include <glib.h>

#define PF_ERROR (pf_error_quark ())

typedef enum
{
  PF_ERROR_IMPOSSIBLE, /* against the rules of the game */
  PF_ERROR_INVALID,    /* malformed text or data */
  PF_ERROR_AMBIGUOUS,  /* could mean two different things */
  PF_ERROR_LIMIT,      /* past a documented limit */
  PF_ERROR_TOO_NEW,    /* written by a later version */
} PfError;

GQuark pf_error_quark (void);

/* Sets @error and returns FALSE, so that a check can end in one statement. */
gboolean pf_fail (GError **error, PfError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Puts "Frame 3, ball 2: " before the message and returns FALSE. Both count from 0. */
gboolean pf_fail_at_ball (GError **error, guint frame, guint ball);
