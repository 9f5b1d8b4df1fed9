/* Dates as files and people write them. */

#pragma once

#include <glib.h>

/* "2026-06-06". Free with g_free(). */
char *pf_date_to_iso (const GDate *date);

/* Reads exactly the form above. */
gboolean pf_date_from_iso (GDate *date, const char *text);

/* "Saturday, June 6, 2026", in the order and language of the locale. Free with g_free(). */
char *pf_date_format_long (const GDate *date);

/* "Jun 6, 2026", likewise. Free with g_free(). */
char *pf_date_format_short (const GDate *date);
