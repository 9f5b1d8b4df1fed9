#include "support/pf-test.h"
#include "ui/help/pf-manual.h"

static void
test_blocks (void)
{
  static const struct
  {
    PfManualBlockKind kind;
    const char *markup;
  } expected[] = {
    { PF_MANUAL_TITLE, "Tom &amp; Jo" },
    { PF_MANUAL_PARAGRAPH,
      "Press <b>Enter</b> or <tt>&lt;</tt>; see <a href=\"rules.md\">Rules</a>." },
    { PF_MANUAL_HEADING, "Keys" },
    { PF_MANUAL_ITEM, "One item" },
    { PF_MANUAL_ITEM, "全中，补中" },
    { PF_MANUAL_ROW, "Key\tDoes" },
    { PF_MANUAL_ROW, "X\tStrike" },
  };
  g_autoptr (GArray) blocks =
      pf_manual_parse ("# Tom & Jo\n\nPress **Enter** or `<`;\nsee [Rules](rules.md#turns).\n\n"
                       "![A picture](a.png)\n\n## Keys\n\n- One\n  item\n- 全中，\n  补中\n\n"
                       "| Key | Does |\n|---|---|\n| X | Strike |\n");

  g_assert_cmpuint (blocks->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < blocks->len; i++)
    {
      g_assert_cmpstr (g_array_index (blocks, PfManualBlock, i).markup, ==, expected[i].markup);
      g_assert_cmpint (g_array_index (blocks, PfManualBlock, i).kind, ==, expected[i].kind);
    }
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/manual/blocks", test_blocks);
  return g_test_run ();
}
