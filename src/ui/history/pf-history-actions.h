/* What History's buttons do to a file: the actions history.delete, history.restore, history.erase
 * and history.compare, each with the path as a bytestring. */

#pragma once

#include "ui/history/pf-library-page.h"

/* For a subclass of PfLibraryPage. */
void pf_history_actions_install (GtkWidgetClass *widget_class);
