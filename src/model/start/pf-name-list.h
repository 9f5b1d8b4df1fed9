/* Several names typed or pasted at once. */

#pragma once

#include <glib.h>

/* The names in @text, parted by commas, semicolons, tabs or lines, without bullets or numbering.
 * "Ann, Ben and Cleo" is three, and "Tom and Jerry" one. Free with g_strfreev(). */
GStrv pf_name_list_split (const char *text);
