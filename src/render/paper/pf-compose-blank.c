#include <glib/gi18n.h>

#include "render/paper/pf-compose.h"
#include "render/paper/pf-masthead.h"
#include "render/paper/pf-paper-table.h"
#include "render/paper/pf-paper-text.h"

/* From 10 mm, which a pencil needs for the balls and the score under them. */
#define LEAST_ROW 28.0
#define GREATEST_ROW 84.0

static PfGrid *
make_game (const PfPrintJob *job, guint game)
{
  PfGrid *grid = pf_grid_new (job->rules, pf_paper_text_dup_game (game));

  grid->handicap_column = job->handicap_column;
  for (guint i = 0; i < job->n_bowlers; i++)
    pf_grid_add_row (grid, (PfGridRow){ pf_line_new (job->rules), g_strdup (job->names[i]) });
  return grid;
}

static void
add_series (PfFlow *flow, const PfPrintJob *job)
{
  PfPaperTable *table = pf_paper_table_new (PF_TABLE_BLANK);
  guint n_games = job->n_games < pf_paper_table_get_capacity (flow) ? job->n_games : 0;

  for (guint i = 0; i < job->n_bowlers; i++)
    {
      pf_paper_table_begin_row (table, 0, job->names[i]);
      for (guint game = 0; game < n_games; game++)
        {
          g_autofree char *heading = pf_paper_text_dup_game (game);

          pf_paper_table_add (table, PF_COLUMN_FIGURE, heading, NULL);
        }
      pf_paper_table_add (table, PF_COLUMN_TOTAL, _ ("Total"), NULL);
    }
  pf_paper_table_add_to_flow (table, flow, _ ("Series"), NULL);
}

void
pf_compose_blank (PfFlow *flow, const PfPrintJob *job)
{
  g_autofree char *rules = pf_rules_dup_name (job->rules);
  g_autoptr (GPtrArray) grids = g_ptr_array_new ();

  pf_masthead_add_to_flow (
      &(PfMasthead){ pf_paper_text_get_title (job->title), rules, .fields = TRUE }, flow);
  if (job->legend)
    pf_compose_legend (flow, job->rules);

  for (guint game = 0; game < job->n_games; game++)
    g_ptr_array_add (grids, make_game (job, game));
  pf_grids_add_to_flow (grids, flow, LEAST_ROW, GREATEST_ROW);
  if (job->n_games > 1)
    add_series (flow, job);
}
