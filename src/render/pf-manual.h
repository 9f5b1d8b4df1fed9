/* The part of Markdown that the manual uses, as blocks of Pango markup. Pictures are left out. */

#pragma once

#include <glib.h>

typedef enum
{
  PF_BLOCK_TITLE,
  PF_BLOCK_HEADING,
  PF_BLOCK_PARAGRAPH,
  PF_BLOCK_ITEM,
  PF_BLOCK_ROW, /* of a table; its cells are parted by tabs */
} PfBlockKind;

typedef struct
{
  PfBlockKind kind;
  char *markup; /* with <a href> for links, as GtkLabel takes them */
} PfBlock;

/* An array of PfBlock, to free with g_array_unref(). */
GArray *pf_manual_parse (const char *markdown);
