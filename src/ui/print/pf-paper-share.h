/* Turns paper into a file or a picture on the clipboard, on a worker thread. A toast tells of
 * success and an alert of failure, over @owner or, once that has closed, over the main window. */

#pragma once

#include <gtk/gtk.h>

#include "render/paper/pf-paper.h"

void pf_paper_save_pdf (PfPaper *paper, const char *path, GtkWidget *owner);
void pf_paper_save_picture (PfPaper *paper, guint page, const char *path, GtkWidget *owner);
void pf_paper_copy_picture (PfPaper *paper, guint page, GtkWidget *owner);
