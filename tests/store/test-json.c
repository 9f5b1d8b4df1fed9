/* The ways in which json-glib alone would accept, alter or crash on a text. */

#include "core/pf-test-lines.h"
#include "store/pf-json.h"

static void
assert_reads_as (const char *data, gsize size, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) node = pf_json_parse (data, size, &error);
  g_autofree char *printed = NULL;

  g_assert_no_error (error);
  printed = pf_json_print (node, 0);
  g_assert_cmpstr (printed, ==, expected);
}

static void
test_values_survive (void)
{
  static const char *const cases[][2] = {
    { " [ true,false , null,{ },[ ] ]\r\n", "[true, false, null, {}, []]" },
    { "[0, -7, 999999999999999999]", "[0, -7, 999999999999999999]" },
    { "[0.1, -0.5, 2.0, 1E+2, 1e300, 0.30000000000000004]",
      "[0.1, -0.5, 2.0, 100.0, 1e+300, 0.30000000000000004]" },
    { "[\"\\u001f\\n\\\"\\\\\\/\"]", "[\"\\u001f\\n\\\"\\\\/\"]" },
    { "[-0, 0e1, -1.5E-3, 1e-999, 12345678901234567890.5]",
      "[0, 0.0, -0.0015, 0.0, 1.2345678901234567e+19]" },
    { "[\"\177\302\233\\uffff\"]", "[\"\\u007f\\u009b\357\277\277\"]" },
    { "[\"\\u738b\\ud83c\\udfb3\", \"'/* [ */\"]", "[\"王🎳\", \"'/* [ */\"]" },
    { "{\"b\": 1, \"\": 2, \"a\": {\"b\": 3}}", "{\"b\": 1, \"\": 2, \"a\": {\"b\": 3}}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads_as (cases[i][0], strlen (cases[i][0]), cases[i][1]);
}

static void
test_layout (void)
{
  static const char text[] = "{\n"
                             "  \"a\": [\n"
                             "    {\"b\": [[1, 2], []], \"c\": \"[,:\"},\n"
                             "    7\n"
                             "  ],\n"
                             "  \"d\": {}\n"
                             "}";
  g_autoptr (JsonNode) node = pf_json_parse (text, strlen (text), NULL);
  g_autofree char *printed = pf_json_print (node, 2);

  g_assert_cmpstr (printed, ==, text);
}

static void
test_byte_order_marks (void)
{
  assert_reads_as ("\357\273\277[7]", 6, "[7]");
  assert_reads_as ("\377\376[\0\"\0\213s\"\0]\0", 12, "[\"王\"]");
  assert_reads_as ("\376\377\0[\0\"s\213\0\"\0]", 12, "[\"王\"]");
}

static void
test_refused (void)
{
  static const struct
  {
    const char *text;
    PfError code;
    const char *message;
  } cases[] = {
    { "", PF_ERROR_INVALID, "The file is empty." },
    { " \n", PF_ERROR_INVALID, "Line 2: The file ends too early." },
    { "{\"a\": [1,", PF_ERROR_INVALID, "Line 1: The file ends too early." },
    { "[\"a\\", PF_ERROR_INVALID, "Line 1: The file ends too early." },
    { "{}\r\n\r{}", PF_ERROR_INVALID, "Line 3: This is not valid JSON." },
    { "{'a': 1}", PF_ERROR_INVALID, "*not valid JSON." },
    { "[/* ] */ 1]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[1,]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[1,\r2,\r3 4,\r5]", PF_ERROR_INVALID, "Line 3: This is not valid JSON." },
    { "{\"a\": [1,\n\"b\": 2,\n\"c\": 3}", PF_ERROR_INVALID, "Line 2: This is not valid JSON." },
    { "{\"a\": 1,\n\"b\" 2\n}", PF_ERROR_INVALID, "Line 2: This is not valid JSON." },
    { "[\n[nul]]", PF_ERROR_INVALID, "Line 2: This is not valid JSON." },
    { "[010]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[0x10]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[1.]", PF_ERROR_INVALID, "*not valid JSON." },
    { "var a = [];", PF_ERROR_INVALID, "*not valid JSON." },
    { "[\"a\\u0000b\"]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[\"\\377\"]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[\"\\ud83c\"]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[\"\\udfb3\"]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[\"a\tb\"]", PF_ERROR_INVALID, "*not valid JSON." },
    { "[\n\"Zo\353\"]", PF_ERROR_INVALID, "Line 2: The text is not valid UTF-8." },
    { "[18446744073709551615]", PF_ERROR_LIMIT, "Line 1: This number is too large." },
    { "[1e999]", PF_ERROR_LIMIT, "Line 1: This number is too large." },
    { "{\"a\": 1,\n\"a\": 2}", PF_ERROR_AMBIGUOUS, "Line 2: This member is given twice." },
    { "{\"a\": [[1], [2,\n{\"b\": 1, \"b\": 1}]], \"c\": 3}", PF_ERROR_AMBIGUOUS,
      "Line 2: This member is given twice." },
    { "{\"a\": 1, \"\\u0061\": 2}", PF_ERROR_AMBIGUOUS, "Line 1: This member is given twice." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("case %u", i);
      g_assert_null (pf_json_parse (cases[i].text, strlen (cases[i].text), &error));
      pf_assert_refused (error, cases[i].code, cases[i].message);
    }
}

/* A power cut can leave a file padded with zeros. */
static void
test_nul (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pf_json_parse ("[]\0\0", 4, &error));
  g_assert_error (error, PF_ERROR, PF_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/json/values-survive", test_values_survive);
  g_test_add_func ("/json/layout", test_layout);
  g_test_add_func ("/json/byte-order-marks", test_byte_order_marks);
  g_test_add_func ("/json/refused", test_refused);
  g_test_add_func ("/json/nul", test_nul);
  return g_test_run ();
}
