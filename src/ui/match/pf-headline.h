/* Whose turn it is, or who has won, in large type with the situation under it. */

#pragma once

#include "model/library/pf-library.h"
#include "model/match/pf-match-model.h"
#include "ui/sheet/pf-fit-label.h"

/* Returns a PfFitLabel that follows @model. */
GtkWidget *pf_headline_new (PfMatchModel *model, PfLibrary *library);
