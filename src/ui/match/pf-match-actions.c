#include "ui/match/pf-match-actions.h"

#include <glib/gi18n.h>

#include "core/pf-notation.h"
#include "model/match/pf-input.h"
#include "ui/dialogs/pf-bowler-dialog.h"
#include "ui/dialogs/pf-details-dialog.h"
#include "ui/dialogs/pf-line-dialog.h"
#include "ui/match/pf-match-view.h"

/* What an action has to work with. */
typedef struct
{
  PfMatchView *view;
  PfMatchModel *model;
  const PfMatch *match;
  guint game;
  guint line; /* the action's target, or else the line with the cursor */
  GError *error;
} Call;

static void
attempt (Call *call, PfMatch *edited)
{
  pf_match_model_attempt (call->model, edited, &call->error);
}

static void
add_game (Call *call)
{
  attempt (call, pf_edit_add_game (call->match, &call->error));
}

static void
next_game (Call *call)
{
  pf_match_model_next_game (call->model);
}

static void
previous_game (Call *call)
{
  if (call->game > 0)
    pf_match_model_show_game (call->model, call->game - 1);
}

static void
remove_game (Call *call)
{
  attempt (call, pf_edit_remove_game (call->match, call->game, &call->error));
}

static void
toggle_ended (Call *call)
{
  attempt (call,
           pf_edit_set_ended (call->match, call->game, !call->match->games[call->game]->ended));
}

static void
edit_details (Call *call)
{
  pf_details_dialog_present (GTK_WIDGET (call->view), call->model);
}

static void
add_bowler (Call *call)
{
  pf_bowler_dialog_add (GTK_WIDGET (call->view), pf_match_view_get_library (call->view),
                        call->model);
}

static void
edit_bowler (Call *call)
{
  pf_bowler_dialog_edit (GTK_WIDGET (call->view), pf_match_view_get_library (call->view),
                         call->model, call->line);
}

static void
toggle_away (Call *call)
{
  gboolean away = pf_match_model_get_line (call->model, call->line)->away;

  attempt (call, pf_edit_set_away (call->match, call->game, call->line, !away));
}

static void
move_up (Call *call)
{
  attempt (call, pf_edit_move_line (call->match, call->game, call->line, MAX (call->line, 1) - 1));
}

static void
remove_line (Call *call)
{
  attempt (call, pf_edit_remove_line (call->match, call->game, call->line, &call->error));
}

static void
type_line (Call *call)
{
  pf_line_dialog_present (GTK_WIDGET (call->view), call->model, call->line, FALSE);
}

static void
paste_line (Call *call)
{
  pf_line_dialog_present (GTK_WIDGET (call->view), call->model, call->line, TRUE);
}

static void
copy_line (Call *call)
{
  g_autofree char *text = pf_notation_write (pf_match_model_get_line (call->model, call->line));
  /* Translators: %s is a game's marks, such as "X 7/ 9-". */
  g_autofree char *notice = g_strdup_printf (_ ("Copied: %s"), text);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (call->view)), text);
  pf_match_model_set_notice (call->model, notice);
}

static void
move_frame (Call *call)
{
  PfBox box;

  if (pf_match_model_get_selection (call->model, &box) && box.line != call->line)
    attempt (call, pf_edit_move_frame (call->match, call->game, box, call->line, &call->error));
}

static void
toggle_split (Call *call)
{
  pf_input_toggle_split (call->model);
}

static void
clear_ball (Call *call)
{
  pf_match_model_clear_ball (call->model);
}

static void
deselect (Call *call)
{
  pf_match_model_deselect (call->model);
}

static const struct
{
  const char *name;
  void (*run) (Call *call);
  const char *target;
  guint with_control; /* the key of its shortcut */
} actions[] = {
  { "match.add-game", add_game },
  { "match.next-game", next_game, NULL, GDK_KEY_Page_Down },
  { "match.previous-game", previous_game, NULL, GDK_KEY_Page_Up },
  { "match.remove-game", remove_game },
  { "match.toggle-ended", toggle_ended },
  { "match.edit-details", edit_details },
  { "match.add-bowler", add_bowler, NULL, GDK_KEY_b },
  { "match.edit-bowler", edit_bowler, "u" },
  { "match.toggle-away", toggle_away, "u" },
  { "match.move-up", move_up, "u" },
  { "match.remove-line", remove_line, "u" },
  { "match.type-line", type_line, "u" },
  { "match.copy-line", copy_line, "u" },
  { "match.copy", copy_line, NULL, GDK_KEY_c },
  { "match.paste", paste_line, NULL, GDK_KEY_v },
  { "match.move-frame", move_frame, "u" },
  { "match.toggle-split", toggle_split },
  { "match.clear-ball", clear_ball },
  { "match.deselect", deselect },
};

static guint
find_line (PfMatchModel *model, GVariant *target)
{
  PfBox box = { 0 };

  if (target != NULL)
    return g_variant_get_uint32 (target);
  if (!pf_match_model_get_cursor (model, &box))
    pf_match_model_get_subject (model, &box);
  return box.line;
}

static void
activate (GtkWidget *widget, const char *name, GVariant *target)
{
  PfMatchModel *model = pf_match_view_get_model (PF_MATCH_VIEW (widget));
  Call call = { PF_MATCH_VIEW (widget), model, pf_match_model_get_match (model),
                pf_match_model_get_game_index (model), find_line (model, target) };

  /* The scoreboard can undo a line away while its menu is open. */
  if (call.line >= call.match->games[call.game]->n_lines)
    return;

  gtk_widget_grab_focus (widget);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (name, actions[i].name))
      actions[i].run (&call);
}

void
pf_match_actions_install (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].target, activate);
}

void
pf_match_actions_add_shortcuts (GtkWidget *view)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].with_control != 0)
      gtk_shortcut_controller_add_shortcut (
          controller,
          gtk_shortcut_new (gtk_keyval_trigger_new (actions[i].with_control, GDK_CONTROL_MASK),
                            gtk_named_action_new (actions[i].name)));
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (controller));
}
