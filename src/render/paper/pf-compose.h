/* The three sheets, and the parts that they share. Private to this folder. */

#pragma once

#include "render/paper/pf-grid.h"
#include "render/paper/pf-print-job.h"

void pf_compose_match (PfFlow *flow, const PfPrintJob *sheet);
void pf_compose_keepsake (PfFlow *flow, const PfPrintJob *sheet);
void pf_compose_blank (PfFlow *flow, const PfPrintJob *sheet);

/* The series tables of @match, for bowlers and for teams. */
void pf_compose_series (PfFlow *flow, const PfMatch *match);

/* How to score under @rules, across the foot of this page. */
void pf_compose_legend (PfFlow *flow, const PfRules *rules);
