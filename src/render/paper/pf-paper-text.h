/* What the match sheet and the keepsake both say about a match. Strings are freed with g_free(). */

#pragma once

#include "core/pf-standings.h"
#include "render/paper/pf-grid.h"

/* "Riverside Lanes · Saturday, June 6, 2026 · Ten-pin" */
char *pf_paper_text_dup_details (const PfMatch *match);

char *pf_paper_text_dup_game (guint game);

/* A bit for each bowler who ranks first, unless they bowled alone. */
guint32 pf_standings_find_winners (const GArray *standings);

/* Likewise for @game, once it is over. */
guint32 pf_match_find_winners (const PfMatch *match, guint game);

/* Whether every game that was begun is over. */
gboolean pf_match_is_decided (const PfMatch *match);

/* A row with no name yet, whose note ends with @remark, which may be empty. */
PfGridRow
pf_paper_text_make_row (const PfMatch *match, guint game, const PfLine *line, const char *remark);
