/* JSON text in and out, through json-glib. */

#pragma once

#include <json-glib/json-glib.h>

#define PF_JSON_MAX_DEPTH 32

/* A parsed value costs about a hundred bytes, and 16 MiB of text can hold eight million. The
 * largest match has 1,300,000. */
#define PF_JSON_MAX_VALUES 1400000

/* Parses strict JSON in UTF-8, or in UTF-16 with a byte order mark. Errors name the line. Refuses a
 * member given twice and whatever json-glib would silently alter. Free with json_node_unref(). */
JsonNode *pf_json_parse (const char *data, gsize size, GError **error);

/* Writes @node. The outer @spread levels get a line for each value, and the rest run on; with 0 it
 * is all one line. Free with g_free(). */
char *pf_json_print (JsonNode *node, guint spread);

/* As pf_json_print() on one line, for an object. */
char *pf_json_print_object (JsonObject *object);
