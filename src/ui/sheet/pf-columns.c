#include "ui/sheet/pf-columns.h"

#define NAME_SHARE 0.17
#define TOTAL_SHARE 0.1

PfColumns
pf_columns_fit (const PfRules *rules, int width)
{
  PfColumns columns = { .name_width = (int) (width * NAME_SHARE) };
  int room = width - columns.name_width - (int) (width * TOTAL_SHARE);
  int boxes_before[PF_MAX_FRAMES + 1] = { 0 };

  for (guint i = 0; i < rules->n_frames; i++)
    boxes_before[i + 1] = boxes_before[i] + (int) pf_rules_count_boxes (rules, i);
  for (guint i = 0; i <= rules->n_frames; i++)
    columns.edges[i] =
        columns.name_width + room * boxes_before[i] / MAX (boxes_before[rules->n_frames], 1);
  return columns;
}

void
pf_place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (child, &least, NULL);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ x, y, MAX (width, least.width), MAX (height, least.height) }, -1);
}
