/* One figure on a card: what it is, its value in large type, and what lies behind it. And
 * the same words as a row of a list. */

#pragma once

#include <adwaita.h>

/* Gives @bin an empty box for tiles, up to @columns wide, and returns it. Boxes are replaced rather
 * than emptied, because that of GTK 4.8 keeps its keyboard cursor on a child that was removed. */
GtkFlowBox *pf_tiles_start (AdwBin *bin, const char *name, guint columns);

/* Appends a tile to @tiles. @picture, which may be NULL, stands beside the words. */
void pf_tile_append (GtkFlowBox *tiles,
                     GtkWidget *picture,
                     const char *title,
                     const char *value,
                     const char *detail);

/* The same words and picture without the card, to go on a button; @spoken receives them as one
 * text, to free with g_free(). */
GtkWidget *pf_tile_new_content (
    GtkWidget *picture, const char *title, const char *value, const char *detail, char **spoken);

/* Removes every row of @rows. */
void pf_rows_clear (GtkListBox *rows);

/* Appends a row that leads somewhere by @action. A floating @target is consumed. */
void pf_rows_append_link (
    GtkListBox *rows, const char *title, const char *detail, const char *action, GVariant *target);
