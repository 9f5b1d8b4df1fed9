#include "ui/pf-keys.h"

#include "model/match/pf-input.h"

/* Key codes of X11 and Wayland, which name places on the keyboard whatever its layout. */
#define CODE_OF_1 10
#define CODE_OF_A 38

typedef struct
{
  PfKeyFunc handle;
  guint held; /* only the key pressed last repeats */
} Watch;

/* What the key @code types in the current layout: plain at @level 0, and at 1 with Shift, or with
 * Num Lock on the keypad. */
static gunichar
look_up (GdkEvent *event, guint code, int level)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  guint keyval = 0;
  int n_keys = 0;

  gdk_display_map_keycode (gdk_event_get_display (event), code, &keys, &keyvals, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].level == level
        && (keyval == 0 || keys[i].group == (int) gdk_key_event_get_layout (event)))
      keyval = keyvals[i];
  return gdk_keyval_to_unicode (keyval);
}

/* What is printed on the key beside the letters of another script. */
static gunichar
get_latin_key (guint code)
{
  static const char keys[] = {
    [CODE_OF_1] = '1',
    '2',
    '3',
    '4',
    '5',
    '6',
    '7',
    '8',
    '9',
    '0',
    '-',
    [28] = 't',
    [33] = 'p',
    [CODE_OF_A + 1] = 's',
    [CODE_OF_A + 3] = 'f',
    'g',
    [46] = 'l',
    [53] = 'x',
    [61] = '/',
  };

  return code < sizeof keys ? keys[code] : 0;
}

static gboolean
is_latin (GdkEvent *event)
{
  return g_unichar_get_script (look_up (event, CODE_OF_A, 0)) == G_UNICODE_SCRIPT_LATIN;
}

static gunichar
get_scoring_key (GdkEvent *event, guint keyval, guint code)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);
  gunichar shifted = look_up (event, code, 1);

  /* AZERTY has its digits on Shift, and its - where the 6 is. The keypad needs no Num Lock. */
  if (g_unichar_isdigit (shifted))
    return shifted;
  if (pf_input_is_key (typed))
    return typed;
  return !is_latin (event) && pf_input_is_key (get_latin_key (code)) ? get_latin_key (code) : 0;
}

static gunichar
get_letter (GdkEvent *event, guint keyval, guint code)
{
  gunichar key = is_latin (event) ? gdk_keyval_to_unicode (keyval) : get_latin_key (code);

  return key < 128 && g_ascii_isalpha (key) ? g_ascii_tolower ((char) key) : 0;
}

static gboolean
on_pressed (
    GtkEventController *controller, guint keyval, guint code, GdkModifierType state, Watch *watch)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  PfKey key = { keyval, get_scoring_key (event, keyval, code), code == watch->held,
                get_letter (event, keyval, code) };

  if (!gdk_key_event_is_modifier (event))
    watch->held = code;
  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) == 0
         && watch->handle (GTK_WINDOW (gtk_event_controller_get_widget (controller)), &key);
}

static void
on_released (
    GtkEventController *controller, guint keyval, guint code, GdkModifierType state, Watch *watch)
{
  if (code == watch->held)
    watch->held = 0;
}

/* The release of a key goes to whichever window or popover has the keyboard by then. */
static void
forget_held_key (GtkWindow *window, GParamSpec *pspec, Watch *watch)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!gtk_window_is_active (window)
      || (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    watch->held = 0;
}

void
pf_keys_watch (GtkWindow *window, PfKeyFunc handle)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Watch *watch = g_new0 (Watch, 1);

  watch->handle = handle;
  g_object_set_data_full (G_OBJECT (window), "pf-keys", watch, g_free);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_pressed), watch);
  g_signal_connect (controller, "key-released", G_CALLBACK (on_released), watch);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (forget_held_key), watch);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (forget_held_key), watch);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
