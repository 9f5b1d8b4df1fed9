/* What the scoreboard shows of one match, all in proportion to the screen: every lane beside the
 * ranking, a celebration over them, and after the last ball the ending. */

#pragma once

#include <gtk/gtk.h>

#include "model/library/pf-library.h"
#include "ui/sheet/pf-sheet-view.h"

#define PF_TYPE_BOARD (pf_board_get_type ())
G_DECLARE_FINAL_TYPE (PfBoard, pf_board, PF, BOARD, GtkWidget)

GtkWidget *pf_board_new (PfMatchModel *model, PfLibrary *library, GSettings *settings);

PfSheetView *pf_board_get_sheet (PfBoard *self);
