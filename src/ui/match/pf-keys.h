/* The keyboard, as the sheet sees it: the same on every layout, and one ball for a held key. */

#pragma once

#include <gtk/gtk.h>

#include "model/match/pf-match-model.h"

typedef struct
{
  guint keyval;
  gunichar scoring; /* the key of pf-input.h that it stands for, or 0 */
  gboolean repeated;
} PfKey;

/* Returns whether it has used @key. */
typedef gboolean (*PfKeyFunc) (GtkWindow *window, const PfKey *key);

/* Offers @handle each key that is pressed in @window without Ctrl, Alt or Super, wherever the focus
 * is. No input method sees it first. */
void pf_keys_watch (GtkWindow *window, PfKeyFunc handle);

/* Scores, moves the cursor, empties a box or undoes. Returns whether @key means any of that. */
gboolean pf_keys_apply (const PfKey *key, PfMatchModel *model);
