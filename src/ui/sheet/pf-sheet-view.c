#include "ui/sheet/pf-sheet-view-private.h"

#include <glib/gi18n.h>

#include "model/text/pf-commentary.h"
#include "ui/compat/pf-compat.h"
#include "ui/pf-children.h"
#include "ui/pf-style.h"
#include "ui/sheet/pf-frame-view.h"

G_DEFINE_FINAL_TYPE (PfSheetView, pf_sheet_view, GTK_TYPE_WIDGET)

GtkWidget *
pf_sheet_view_get_line (PfSheetView *self, PfPlace place)
{
  PfLineView *row = NULL;

  for (guint i = 0; row == NULL && i < self->n_views; i++)
    row = pf_line_grid_find (pf_lane_view_get_grid (self->views[i]), place);
  return GTK_WIDGET (row);
}

GtkWidget *
pf_sheet_view_get_frame (PfSheetView *self, PfPlace place)
{
  GtkWidget *row = pf_sheet_view_get_line (self, place);

  return row != NULL ? pf_line_view_get_frame (PF_LINE_VIEW (row), place.box.slot.frame) : NULL;
}

/* Where the eye belongs: at a remark, or else at the cursor or the latest ball. */
static PfPlace
find_focus (PfSheetView *self)
{
  const PfPlace *remark = pf_match_model_get_notice_place (self->model);

  return remark != NULL && pf_sheet_view_get_line (self, *remark) != NULL
             ? *remark
             : pf_match_model_get_focus (self->model);
}

static void
reveal (GtkWidget *row)
{
  if (row != NULL)
    pf_lane_view_reveal (PF_LANE_VIEW (gtk_widget_get_ancestor (row, PF_TYPE_LANE_VIEW)),
                         PF_LINE_VIEW (row));
}

static void
follow (PfSheetView *self)
{
  if (self->follows)
    reveal (pf_sheet_view_get_line (self, find_focus (self)));
}

/* The sheet is one stop for Tab, and a screen reader follows the cursor. */
static void
move_tab_stop (PfSheetView *self, const char *announcement)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean has_focus = focus == self->tab_stop || focus == GTK_WIDGET (self);
  GtkWidget *frame = pf_sheet_view_get_frame (self, find_focus (self));

  if (frame == NULL)
    return;

  if (self->tab_stop != NULL)
    pf_frame_view_set_tab_stop (PF_FRAME_VIEW (self->tab_stop), FALSE);
  pf_frame_view_set_tab_stop (PF_FRAME_VIEW (frame), TRUE);
  g_set_weak_pointer (&self->tab_stop, frame);

  if (announcement != NULL)
    pf_compat_announce (has_focus ? frame : GTK_WIDGET (self), announcement);
  if (has_focus && root != NULL)
    gtk_widget_grab_focus (frame);
}

static void
catch_up (gpointer data)
{
  PfSheetView *self = data;
  g_autofree char *announcement = pf_commentary_announcement (self->model, self->library);

  self->catch_up_source = 0;
  move_tab_stop (self, announcement);
}

static void
on_lane_chosen (GtkWidget *button, PfSheetView *self)
{
  pf_match_model_set_lane (self->model,
                           GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "lane")));
}

static void
update_switcher (PfSheetView *self, const PfLanes *lanes)
{
  GtkWidget *button = gtk_widget_get_first_child (self->switcher);

  for (guint i = 0; i < lanes->length; i++, button = gtk_widget_get_next_sibling (button))
    {
      g_autofree char *name = g_strdup_printf (_ ("Lane %u"), lanes->numbers[i] + 1);

      if (button == NULL)
        {
          button =
              g_object_new (GTK_TYPE_BUTTON, "child",
                            g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL),
                            "focus-on-click", FALSE, NULL);
          g_signal_connect (button, "clicked", G_CALLBACK (on_lane_chosen), self);
          gtk_box_append (GTK_BOX (self->switcher), button);
        }
      if (!g_str_equal (
              name, gtk_label_get_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))))))
        {
          gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), name);
          pf_compat_set_accessible_name (button, name);
          g_object_set_data (G_OBJECT (button), "lane", GUINT_TO_POINTER (lanes->numbers[i]));
        }
      pf_style_toggle (button, "flat",
                       i < self->first_lane || i >= self->first_lane + self->n_views);
      gtk_widget_set_visible (button, TRUE);
    }
  for (; button != NULL; button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, FALSE);
}

static void
set_n_views (PfSheetView *self, guint count)
{
  while (self->n_views > count)
    gtk_widget_unparent (GTK_WIDGET (self->views[--self->n_views]));
  for (; self->n_views < count; self->n_views++)
    {
      GtkWidget *view = pf_lane_view_new (self->model, self->controls);
      GtkAdjustment *adjustment = pf_lane_view_get_adjustment (PF_LANE_VIEW (view));

      gtk_widget_insert_after (view, GTK_WIDGET (self),
                               self->n_views > 0 ? GTK_WIDGET (self->views[self->n_views - 1])
                                                 : self->switcher);
      g_signal_connect_object (adjustment, "changed", G_CALLBACK (pf_sheet_view_queue_refit), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                               self, G_CONNECT_SWAPPED);
      self->views[self->n_views] = PF_LANE_VIEW (view);
    }
}

/* The lanes are shown a screenful at a time, and the one that has the keys is among them. */
static void
update_lanes (PfSheetView *self)
{
  const PfMatch *match = pf_match_model_get_shown (self->model);
  PfLanes lanes = pf_game_list_lanes (match->games[pf_match_model_get_chosen_game (self->model)]);
  guint count = MAX (MIN (lanes.length, self->n_fitting), 1);
  guint with_keys = 0;
  PfResult series;

  while (lanes.numbers[with_keys] != pf_match_model_get_lane (self->model))
    with_keys++;
  if (with_keys < self->first_lane || with_keys >= self->first_lane + count)
    self->first_lane = with_keys - with_keys % count;
  self->first_lane = MIN (self->first_lane, lanes.length - count);
  set_n_views (self, count);

  pf_result_for_series (&series, match);
  for (guint i = 0; i < count; i++)
    pf_lane_view_update (self->views[i], lanes.numbers[self->first_lane + i], lanes.length == 1,
                         &series);

  gtk_widget_set_visible (self->switcher, count < lanes.length);
  if (count < lanes.length)
    update_switcher (self, &lanes);
}

static void
update_panel (PfSheetView *self)
{
  gboolean open = pf_match_model_get_correction (self->model) != NULL;

  if (open && self->panel == NULL)
    self->panel =
        PF_CORRECTION_PANEL (pf_adopt (self, pf_correction_panel_new (self->model), NULL));
  if (self->panel == NULL)
    return;

  if (!open && gtk_widget_get_focus_child (GTK_WIDGET (self->panel)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  pf_correction_panel_update (self->panel, gtk_widget_get_width (GTK_WIDGET (self)));
  pf_style_toggle (GTK_WIDGET (self), "correcting", open);
  if (open)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
update (PfSheetView *self)
{
  gboolean had_focus = self->tab_stop != NULL && gtk_widget_is_focus (self->tab_stop);

  update_lanes (self);
  update_panel (self);
  follow (self);

  /* The focus must not leave with its row. */
  if (self->tab_stop == NULL || !gtk_widget_is_ancestor (self->tab_stop, GTK_WIDGET (self)))
    {
      g_clear_weak_pointer (&self->tab_stop);
      move_tab_stop (self, NULL);
      if (had_focus)
        gtk_widget_grab_focus (GTK_WIDGET (self));
    }
}

/* The ball is painted first; the focus and the screen reader follow. */
static void
on_changed (PfSheetView *self)
{
  update (self);
  if (self->catch_up_source == 0)
    self->catch_up_source = g_idle_add_once (catch_up, self);
}

static gboolean
refit (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PfSheetView *self = PF_SHEET_VIEW (widget);

  self->n_fitting = pf_sheet_layout_count_fitting (self);
  update (self);
  return G_SOURCE_REMOVE;
}

/* Widgets can be neither made nor scrolled in the middle of a layout. */
void
pf_sheet_view_queue_refit (PfSheetView *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), refit, NULL, NULL);
}

void
pf_sheet_view_set_footer (PfSheetView *self, GtkWidget *footer)
{
  self->footer = pf_adopt (self, footer, "footer");
  gtk_widget_set_child_visible (footer, FALSE);
}

/* The sheet still gets the keys while the ending hides it. */
static gboolean
pf_sheet_view_grab_focus (GtkWidget *widget)
{
  PfSheetView *self = PF_SHEET_VIEW (widget);

  return gtk_widget_get_visible (widget) && self->tab_stop != NULL
         && gtk_widget_grab_focus (self->tab_stop);
}

/* Tab may reach a bowler's name that is out of sight. */
static gboolean
pf_sheet_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean inside = GTK_WIDGET_CLASS (pf_sheet_view_parent_class)->focus (widget, direction);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (inside && focus != NULL)
    reveal (gtk_widget_get_ancestor (focus, PF_TYPE_LINE_VIEW));
  return inside;
}

static void
pf_sheet_view_dispose (GObject *object)
{
  PfSheetView *self = PF_SHEET_VIEW (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_weak_pointer (&self->tab_stop);
  g_clear_weak_pointer (&self->dragged);
  g_clear_weak_pointer (&self->drop_target);
  pf_unparent_children (self);
  self->n_views = 0;
  g_clear_object (&self->model);
  g_clear_object (&self->library);
  g_clear_handle_id (&self->catch_up_source, g_source_remove);

  G_OBJECT_CLASS (pf_sheet_view_parent_class)->dispose (object);
}

static void
pf_sheet_view_class_init (PfSheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_sheet_view_dispose;
  widget_class->grab_focus = pf_sheet_view_grab_focus;
  widget_class->focus = pf_sheet_view_focus;
  pf_sheet_layout_install (widget_class);
  gtk_widget_class_set_css_name (widget_class, "sheet");
}

static void
pf_sheet_view_init (PfSheetView *self)
{
  self->follows = TRUE;
  self->switcher = pf_adopt (self,
                             g_object_new (GTK_TYPE_BOX, "css-name", "laneswitcher", "spacing", 3,
                                           "halign", GTK_ALIGN_CENTER, NULL),
                             NULL);
}

GtkWidget *
pf_sheet_view_new (PfMatchModel *model, PfLibrary *library, gboolean controls)
{
  PfSheetView *self = g_object_new (PF_TYPE_SHEET_VIEW, NULL);

  self->model = g_object_ref (model);
  self->library = g_object_ref (library);
  self->controls = controls;
  self->n_fitting = pf_sheet_layout_count_fitting (self);
  pf_sheet_input_init (self);
  g_signal_connect_swapped (model, "changed", G_CALLBACK (on_changed), self);
  update (self);
  return GTK_WIDGET (self);
}
