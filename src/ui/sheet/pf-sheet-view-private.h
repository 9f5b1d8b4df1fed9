/* What the parts of PfSheetView share: pf-sheet-view.c keeps it in step with the model,
 * pf-sheet-layout.c lays it out, and pf-sheet-input.c takes keys, clicks and drags. */

#pragma once

#include "ui/sheet/pf-correction-panel.h"
#include "ui/sheet/pf-lane-view.h"
#include "ui/sheet/pf-sheet-view.h"

struct _PfSheetView
{
  GtkWidget parent_instance;

  PfMatchModel *model;
  PfLibrary *library;
  gboolean controls;

  GtkWidget *switcher; /* a button for each lane, while not all of them fit */
  PfLaneView *views[PF_MAX_BOWLERS];
  guint n_views;
  guint n_fitting;  /* how many lanes fit side by side */
  guint first_lane; /* shown, counting only lanes that are in use */
  GtkWidget *footer;
  PfCorrectionPanel *panel; /* made when first needed */
  graphene_rect_t arrow;    /* from the panel to its frame; upside down if the height is negative */

  GtkWidget *tab_stop; /* the one frame that takes the focus; weak */
  guint catch_up_source;
  gboolean follows; /* the last thing done was no click on the sheet */
  gboolean bowled;  /* since the last click, at @bowled_at */
  PfPlace bowled_at;
  GtkWidget *dragged; /* rows; weak */
  GtkWidget *drop_target;
};

/* The frame of @place, or NULL if its lane is not shown. */
GtkWidget *pf_sheet_view_get_frame (PfSheetView *self, PfPlace place);

/* Has the sheet look again, before its next frame, at how many lanes fit and where the turn is. */
void pf_sheet_view_queue_refit (PfSheetView *self);

guint pf_sheet_layout_count_fitting (PfSheetView *self);
void pf_sheet_layout_install (GtkWidgetClass *widget_class);

void pf_sheet_input_init (PfSheetView *self);
