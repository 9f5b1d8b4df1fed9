/* What a key means on any keyboard layout. Key codes are those of X11 and Wayland, which name
 * places on the keyboard. */

#pragma once

#include <glib.h>

typedef struct
{
  /* What the key @code types: plain at @level 0, and at 1 with Shift, or with Num Lock on the
   * keypad. 0 if there is none. */
  gunichar (*look_up) (gpointer data, guint code, int level);
  gpointer data;
} PfKeyLayout;

/* The key of pf-input.h that the key @code stands for when it gives @typed, or 0. */
gunichar pf_key_layout_get_scoring (const PfKeyLayout *self, guint code, gunichar typed);

/* Likewise, the small Latin letter. */
gunichar pf_key_layout_get_letter (const PfKeyLayout *self, guint code, gunichar typed);
