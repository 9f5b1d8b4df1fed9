#include "config.h"

#include "ui/match/pf-pin-deck.h"

#include <glib/gi18n.h>

#include "model/match/pf-input.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-style.h"

struct _PfPinDeck
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkWidget *enter;

  PfMatchModel *model;
  const PfRules *rules;
  GtkToggleButton *pins[PF_MAX_PINS];
};

G_DEFINE_FINAL_TYPE (PfPinDeck, pf_pin_deck, GTK_TYPE_BOX)

static PfBall
get_ball (PfPinDeck *self)
{
  PfLeave leave = 0;

  for (guint i = 0; i < self->rules->n_pins; i++)
    if (gtk_toggle_button_get_active (self->pins[i]))
      leave |= PF_PIN (i + 1);
  return pf_ball_leave (leave);
}

/* The button says what it would enter. */
static void
update_enter (PfPinDeck *self)
{
  PfMark mark = { .kind = PF_MARK_NONE };
  gboolean possible = pf_input_preview (self->model, get_ball (self), &mark);
  /* Translators: a button that enters a ball which knocked down this many pins. */
  g_autofree char *count = g_strdup_printf (_ ("Enter %u"), mark.pins);
  const char *labels[] = {
    [PF_MARK_NONE] = _ ("Not Possible"),
    [PF_MARK_COUNT] = count,
    [PF_MARK_STRIKE] = _ ("Enter Strike"),
    [PF_MARK_SPARE] = _ ("Enter Spare"),
  };

  gtk_button_set_label (GTK_BUTTON (self->enter), labels[mark.kind]);
  gtk_widget_set_sensitive (self->enter, possible);
}

static void
enter_ball (PfPinDeck *self)
{
  pf_input_enter (self->model, get_ball (self));
}

/* A box that is selected shows the pins that it has. */
static void
update (PfPinDeck *self)
{
  PfBox box = { 0 };
  gboolean live = pf_match_model_get_cursor (self->model, &box);
  const PfLine *line = pf_match_model_get_line (self->model, box.line);
  PfLeave possible = live ? pf_input_get_rack (self->model, box).pins : 0;
  PfLeave standing = live ? line->frames[box.slot.frame].balls[box.slot.ball].leave : 0;
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));

  pf_style_set_color (GTK_WIDGET (self),
                      pf_match_get_bowler (pf_match_model_get_match (self->model), line)->color);
  for (guint i = 0; i < self->rules->n_pins; i++)
    {
      gtk_toggle_button_set_active (self->pins[i], (standing & PF_PIN (i + 1)) != 0);
      gtk_widget_set_sensitive (GTK_WIDGET (self->pins[i]), (possible & PF_PIN (i + 1)) != 0);
    }
  update_enter (self);

  /* With no ball to enter it keeps its place, so that the sheet does not move. */
  gtk_widget_set_opacity (GTK_WIDGET (self), live);

  /* The pin that had the focus may have fallen. */
  if (focus != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

gboolean
pf_pin_deck_handle_key (PfPinDeck *self, const PfKey *key)
{
  int digit = g_unichar_digit_value (key->scoring);
  guint pin = digit == 0 ? PF_MAX_PINS : (guint) digit;

  if (digit < 0 && key->keyval != GDK_KEY_Return && key->keyval != GDK_KEY_KP_Enter)
    return FALSE;

  if (!key->repeated && digit < 0)
    enter_ball (self);
  else if (!key->repeated && pin <= self->rules->n_pins
           && gtk_widget_get_sensitive (GTK_WIDGET (self->pins[pin - 1])))
    gtk_toggle_button_set_active (self->pins[pin - 1],
                                  !gtk_toggle_button_get_active (self->pins[pin - 1]));
  return TRUE;
}

static void
add_pin (PfPinDeck *self, guint pin)
{
  const guint8 *values = self->rules->pin_values;
  g_autofree char *label = g_strdup_printf ("%u", values != NULL ? values[pin - 1] : pin);
  g_autofree char *name = g_strdup_printf (_ ("Pin %u"), pin);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "focus-on-click", FALSE,
                                    "halign", GTK_ALIGN_CENTER, NULL);
  guint column, row;

  pf_leave_locate_pin (self->rules, pin, &column, &row);
  gtk_grid_attach (self->grid, button, (int) column, -(int) row, 2, 1);
  gtk_widget_add_css_class (button, "standing-pin");
  pf_compat_set_accessible_name (button, name);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (update_enter), self);
  self->pins[pin - 1] = GTK_TOGGLE_BUTTON (button);
}

static gboolean
pf_pin_deck_grab_focus (GtkWidget *widget)
{
  PfPinDeck *self = PF_PIN_DECK (widget);

  for (guint i = 0; i < self->rules->n_pins; i++)
    if (gtk_widget_grab_focus (GTK_WIDGET (self->pins[i])))
      return TRUE;
  return FALSE;
}

static void
pf_pin_deck_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), PF_TYPE_PIN_DECK);
  g_clear_object (&PF_PIN_DECK (object)->model);

  G_OBJECT_CLASS (pf_pin_deck_parent_class)->dispose (object);
}

static void
pf_pin_deck_class_init (PfPinDeckClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_pin_deck_dispose;
  widget_class->grab_focus = pf_pin_deck_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "pindeck");
  gtk_widget_class_set_template_from_resource (widget_class, PF_RESOURCE_PATH "/ui/pf-pin-deck.ui");
  gtk_widget_class_bind_template_child (widget_class, PfPinDeck, grid);
  gtk_widget_class_bind_template_child (widget_class, PfPinDeck, enter);
  gtk_widget_class_bind_template_callback (widget_class, enter_ball);
}

static void
pf_pin_deck_init (PfPinDeck *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->grid), GTK_TEXT_DIR_LTR);
}

GtkWidget *
pf_pin_deck_new (PfMatchModel *model)
{
  PfPinDeck *self = g_object_new (PF_TYPE_PIN_DECK, NULL);

  self->model = g_object_ref (model);
  self->rules = pf_match_model_get_match (model)->rules;
  for (guint pin = 1; pin <= self->rules->n_pins; pin++)
    add_pin (self, pin);

  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
