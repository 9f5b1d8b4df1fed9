#include "ui/sheet/pf-sheet-view-private.h"

#include <glib/gi18n.h>

#include "model/match/pf-input.h"
#include "model/match/pf-match-commands.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-pin-deck.h"
#include "ui/sheet/pf-pin-row.h"

/* Keys */

/* Enter belongs to a button that Tab has reached. */
static gboolean
press_enter (PfSheetView *self, const PfKey *key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  PfPlace place;

  if (GTK_IS_BUTTON (focus))
    return FALSE;

  if (!key->repeated && pf_match_model_get_correction (self->model) != NULL)
    pf_match_model_close_correction (self->model, TRUE);
  else if (!key->repeated && !pf_match_model_get_cursor (self->model, &place))
    pf_match_model_next_game (self->model, pf_match_model_get_lane (self->model));
  return TRUE;
}

/* The keys that act once, however long they are held. */
static gboolean
press_once (PfMatchModel *model, const PfKey *key)
{
  gboolean deletes = key->keyval == GDK_KEY_Delete || key->keyval == GDK_KEY_KP_Delete;

  if (key->scoring == 0 && key->keyval != GDK_KEY_BackSpace && !deletes && key->letter != 'l'
      && key->letter != 't')
    return FALSE;

  if (key->repeated)
    return TRUE;
  if (key->scoring != 0)
    pf_input_press_key (model, key->scoring);
  else if (deletes)
    pf_input_empty (model);
  else if (key->letter == 'l')
    pf_input_next_lane (model);
  else if (key->letter == 't')
    pf_input_take_ten (model, NULL);
  else
    pf_input_take_back (model);
  return TRUE;
}

gboolean
pf_sheet_view_handle_key (PfSheetView *self, const PfKey *key)
{
  int across = (key->keyval == GDK_KEY_Right) - (key->keyval == GDK_KEY_Left);
  int down = (key->keyval == GDK_KEY_Down) - (key->keyval == GDK_KEY_Up);

  self->follows = TRUE;
  if (pf_match_model_get_correction (self->model) != NULL
      && pf_correction_panel_handle_key (self->panel, key))
    return TRUE;
  if (pf_key_is_enter (key))
    return press_enter (self, key);

  if (across != 0 || down != 0)
    pf_input_move (self->model, across, down);
  else if (key->keyval == GDK_KEY_Escape)
    pf_input_cancel (self->model);
  else if (!press_once (self->model, key))
    return FALSE;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  return TRUE;
}

/* Clicks */

static gboolean
is_in_type (const PfClick *click, GType type)
{
  return gtk_widget_get_ancestor (click->target, type) != NULL;
}

static void
tell_of_double_click (PfSheetView *self, const PfClick *click)
{
  const char *notice = _ ("The double click counted once.");

  if (self->bowled)
    pf_match_model_set_notice_at (self->model, self->bowled_at, notice);
  else if (pf_click_is_in (click, GTK_WIDGET (self->panel))
           && (is_in_type (click, PF_TYPE_PIN_ROW) || is_in_type (click, PF_TYPE_PIN_DECK)))
    pf_match_model_set_notice (self->model, notice);
}

gboolean
pf_sheet_view_handle_click (PfSheetView *self, const PfClick *click, GtkWidget *around)
{
  const PfCorrection *correction = pf_match_model_get_correction (self->model);
  gboolean on_sheet = pf_click_is_in (click, GTK_WIDGET (self));

  self->follows = !on_sheet;
  if (is_in_type (click, GTK_TYPE_SCROLLBAR))
    return FALSE;
  if (click->repeated && (on_sheet || pf_click_is_in (click, around)))
    {
      tell_of_double_click (self, click);
      return TRUE;
    }

  self->bowled = FALSE;
  if (correction == NULL || pf_click_is_in (click, GTK_WIDGET (self->panel))
      || pf_click_is_in (click, pf_sheet_view_get_frame (self, correction->place)))
    return FALSE;

  pf_match_model_close_correction (self->model, TRUE);
  return TRUE;
}

static void
on_bowled (PfSheetView *self, const PfPlace *place)
{
  self->bowled = TRUE;
  self->bowled_at = *place;
}

/* Dragging a row by its name */

static GtkWidget *
pick_row (PfSheetView *self, GtkGestureDrag *drag, double across, double down, gboolean by_handle)
{
  GtkWidget *picked, *row;
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  picked = gtk_widget_pick (GTK_WIDGET (self), x + across, y + down, GTK_PICK_INSENSITIVE);
  row = picked != NULL ? gtk_widget_get_ancestor (picked, PF_TYPE_LINE_VIEW) : NULL;
  return row != NULL && (!by_handle || pf_line_view_is_handle (PF_LINE_VIEW (row), picked)) ? row
                                                                                            : NULL;
}

static void
mark (GtkWidget **marked, GtkWidget *row, const char *class)
{
  if (*marked != NULL)
    gtk_widget_remove_css_class (*marked, class);
  if (row != NULL)
    gtk_widget_add_css_class (row, class);
  g_set_weak_pointer (marked, row);
}

static void
on_drag_update (PfSheetView *self, double across, double down, GtkGestureDrag *drag)
{
  GtkWidget *target = pick_row (self, drag, across, down, FALSE);

  if (self->dragged == NULL
      && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) across, (int) down))
    {
      mark (&self->dragged, pick_row (self, drag, 0, 0, TRUE), "dragged");
      gtk_gesture_set_state (GTK_GESTURE (drag), self->dragged != NULL ? GTK_EVENT_SEQUENCE_CLAIMED
                                                                       : GTK_EVENT_SEQUENCE_DENIED);
    }
  if (self->dragged != NULL && target != NULL)
    mark (&self->drop_target, target != self->dragged ? target : NULL, "drop-target");
}

static void
on_drag_end (PfSheetView *self)
{
  if (self->dragged != NULL && self->drop_target != NULL)
    pf_match_command_move_line (self->model, pf_line_view_get_row (PF_LINE_VIEW (self->dragged)),
                                pf_line_view_get_row (PF_LINE_VIEW (self->drop_target)));
  mark (&self->dragged, NULL, "dragged");
  mark (&self->drop_target, NULL, "drop-target");
}

void
pf_sheet_input_init (PfSheetView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (self->model, "bowled", G_CALLBACK (on_bowled), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
