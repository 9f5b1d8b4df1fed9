/* The digit keys on every layout that xkb lists: the right count or none, never another. */

#include <xkbcommon/xkbcommon.h>
#include <xkbcommon/xkbregistry.h>

#include "model/match/pf-key-layout.h"
#include "support/pf-test.h"

#define CODE_OF_1 10

/* The keypad's 0 to 9. */
static const guint keypad_codes[] = { 90, 87, 88, 89, 83, 84, 85, 79, 80, 81 };

/* These move the digits, and their users go by what a key types, with or without Shift. */
static const char *const rearranged[] = {
  "dvorak-l", "dvorak-r", "dvp",    "dvorakprogr", "ykeydvorakprogr", "minuskeydvorakprogr",
  "lekp",     "lekpa",    "ratise", NULL,
};

static gunichar
look_up (gpointer keymap, guint code, int level)
{
  const xkb_keysym_t *keyvals;
  int count = xkb_keymap_key_get_syms_by_level (keymap, code, 0, level, &keyvals);

  return count > 0 ? xkb_keysym_to_utf32 (keyvals[0]) : 0;
}

static struct xkb_keymap *
load (const char *layout, const char *variant)
{
  struct xkb_context *context = xkb_context_new (XKB_CONTEXT_NO_ENVIRONMENT_NAMES);
  struct xkb_keymap *keymap = xkb_keymap_new_from_names (
      context, &(struct xkb_rule_names){ .layout = layout, .variant = variant }, 0);

  xkb_context_unref (context);
  g_assert_nonnull (keymap);
  return keymap;
}

static gunichar
press (struct xkb_keymap *keymap, guint code, int level)
{
  return pf_key_layout_get_scoring (&(PfKeyLayout){ look_up, keymap }, code,
                                    look_up (keymap, code, level));
}

static void
check_key (struct xkb_keymap *keymap, const char *name, gboolean moved, guint code, int printed)
{
  gunichar plain = look_up (keymap, code, 0);
  gunichar shifted = look_up (keymap, code, 1);
  gunichar scored = press (keymap, code, 0);
  gboolean right = scored == 0 || g_unichar_digit_value (scored) == printed;

  if (g_unichar_isdigit (plain))
    right = scored == plain;
  else if (moved)
    right = scored == 0 || scored == plain || scored == shifted;
  if (g_unichar_isdigit (shifted) && press (keymap, code, 1) != shifted)
    right = FALSE;
  if (!right)
    g_test_fail_printf ("%s: the %d (key %u) scores U+%04X", name, printed, code, scored);
}

static void
check_layout (const char *layout, const char *variant)
{
  struct xkb_keymap *keymap = load (layout, variant);
  g_autofree char *name = g_strjoin (" ", layout, variant, NULL);
  gboolean moved = variant != NULL && g_strv_contains (rearranged, variant);

  for (int digit = 0; digit <= 9; digit++)
    {
      check_key (keymap, name, moved, CODE_OF_1 + (digit + 9) % 10, digit);
      check_key (keymap, name, moved, keypad_codes[digit], digit);
    }
  xkb_keymap_unref (keymap);
}

static void
test_every_layout (void)
{
  struct rxkb_context *list = rxkb_context_new (RXKB_CONTEXT_LOAD_EXOTIC_RULES);
  guint count = 0;

  g_assert_true (rxkb_context_parse_default_ruleset (list));
  for (struct rxkb_layout *at = rxkb_layout_first (list); at != NULL; at = rxkb_layout_next (at))
    /* This one is a name for a file that the user writes. */
    if (!g_str_equal (rxkb_layout_get_name (at), "custom"))
      {
        check_layout (rxkb_layout_get_name (at), rxkb_layout_get_variant (at));
        count++;
      }
  g_assert_cmpuint (count, >, 500);
  rxkb_context_unref (list);
}

/* A refusal would pass above, so common layouts must also score every digit. */
static void
test_no_refusal (void)
{
  static const char *const layouts[] = { "us", "fr", "cz", "ru", "th", "am", "ir", "la", "il" };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      struct xkb_keymap *keymap = load (layouts[i], NULL);

      for (int digit = 0; digit <= 9; digit++)
        g_assert_cmpint (g_unichar_digit_value (press (keymap, CODE_OF_1 + (digit + 9) % 10, 0)),
                         ==, digit);
      xkb_keymap_unref (keymap);
    }
}

static void
test_signs (void)
{
  static const struct
  {
    const char *layout;
    guint code;
    int level;
    gunichar scored;
  } cases[] = {
    { "th", 20, 0, '-' }, { "th", 24, 0, 0 },   { "th", 53, 0, 'x' },
    { "ru", 17, 1, '*' }, { "de", 16, 1, '/' }, { "fr", 15, 0, '6' },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      struct xkb_keymap *keymap = load (cases[i].layout, NULL);

      g_assert_cmpuint (press (keymap, cases[i].code, cases[i].level), ==, cases[i].scored);
      xkb_keymap_unref (keymap);
    }
}

int
main (int argc, char **argv)
{
  pf_test_init (&argc, &argv);
  g_test_add_func ("/key-layouts/every-layout", test_every_layout);
  g_test_add_func ("/key-layouts/no-refusal", test_no_refusal);
  g_test_add_func ("/key-layouts/signs", test_signs);
  return g_test_run ();
}
