/* Who is getting better: a bar for each bowler's trend, the greatest gain first. */

#pragma once

#include <adwaita.h>

/* A chart of those PfStats in @bowlers that have a trend, or NULL if fewer than two do. Of a crowd,
 * it shows those who bowled last. It keeps no reference to @bowlers. */
GtkWidget *pf_trend_chart_new (const GPtrArray *bowlers);
