/* The local date, which core leaves to its callers. */

#pragma once

#include <glib.h>

static inline GDate
pf_today (void)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));
  return today;
}
