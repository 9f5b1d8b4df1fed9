/* Shares bowlers out among teams or lanes, whose sizes then differ by at most one. */

#pragma once

#include <glib.h>

/* Sorts the @n bowlers by their @keys, highest first and keeping the order of equals, and cuts that
 * row into @n_groups. Sets each one's entry in @groups, from 0. */
void pf_deal_in_order (const int *keys, guint n, guint n_groups, guint *groups);

/* The same, so that the sums of the groups' @strengths come out close. */
void pf_deal_evenly (const int *strengths, guint n, guint n_groups, guint *groups);
