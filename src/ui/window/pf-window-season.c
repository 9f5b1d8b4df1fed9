/* What the window does for seasons: the actions that lead from page to page, and the offer to work
 * out later handicaps again. */

#include <glib/gi18n.h>

#include "ui/bowlers/pf-bowlers-page.h"
#include "ui/pf-toast.h"
#include "ui/season/pf-season-dialog.h"
#include "ui/start/pf-start-page.h"
#include "ui/window/pf-window-private.h"

static void
show_season (GSimpleAction *action, GVariant *name, gpointer data)
{
  PfWindow *self = data;

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->bowlers_page));
  pf_bowlers_page_show_season (PF_BOWLERS_PAGE (adw_bin_get_child (self->bowlers_page)),
                               g_variant_get_string (name, NULL));
}

static void
begin_season (GSimpleAction *action, GVariant *target, gpointer data)
{
  g_autofree const char **ids = g_variant_get_strv (target, NULL);

  if (ids[0] != NULL)
    pf_season_dialog_begin (data, PF_WINDOW (data)->library, ids);
}

static void
next_night (GSimpleAction *action, GVariant *name, gpointer data)
{
  PfWindow *self = data;

  pf_session_close (self->session);
  pf_window_show_sheet (self);
  pf_start_page_continue_season (PF_START_PAGE (adw_bin_get_child (self->sheet_page)),
                                 g_variant_get_string (name, NULL));
}

static void
open_night (GSimpleAction *action, GVariant *id, gpointer data)
{
  PfLibraryItem *item = pf_library_find_item (PF_WINDOW (data)->library,
                                              pf_match_intern_id (g_variant_get_string (id, NULL)));

  if (item != NULL)
    gtk_widget_activate_action (data, "win.open-match", "^ay", pf_library_item_get_path (item));
}

static void
work_out_later (GSimpleAction *action, GVariant *target, gpointer data)
{
  PfWindow *self = data;

  /* The offer takes itself away when its button is pressed. */
  g_clear_weak_pointer (&self->season_offer);
  if (self->season_keeper != NULL && pf_season_keeper_get_outdated (self->season_keeper))
    pf_season_keeper_work_out_later_async (self->season_keeper, pf_season_report,
                                           g_object_ref (self));
}

static void
update_offer (PfWindow *self)
{
  pf_toast_withdraw (&self->season_offer);
  if (self->season_keeper == NULL || !pf_season_keeper_get_outdated (self->season_keeper))
    return;

  g_set_weak_pointer (&self->season_offer,
                      pf_toast_show (GTK_WIDGET (self->pages), _ ("This changes later handicaps")));
  g_object_set (self->season_offer, "button-label", _ ("_Work Out Again"), "action-name",
                "win.work-out-later", "timeout", 0, NULL);
}

void
pf_window_keep_season (PfWindow *self, PfMatchModel *model)
{
  g_clear_object (&self->season_keeper);
  update_offer (self);
  if (model == NULL)
    return;

  self->season_keeper = pf_season_keeper_new (model, self->library);
  g_signal_connect_object (self->season_keeper, "notify::outdated", G_CALLBACK (update_offer), self,
                           G_CONNECT_SWAPPED);
}

void
pf_window_init_seasons (PfWindow *self)
{
  static const GActionEntry actions[] = {
    { "show-season", show_season, "s" },  { "begin-season", begin_season, "as" },
    { "next-night", next_night, "s" },    { "open-night", open_night, "s" },
    { "work-out-later", work_out_later },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
