#include "config.h"

#include "ui/start/pf-start-page.h"

#include <glib/gi18n.h>

#include "model/text/pf-screen-text.h"
#include "ui/compat/pf-compat.h"
#include "ui/dialogs/pf-bowler-dialog.h"
#include "ui/pf-style.h"
#include "ui/start/pf-match-options.h"

#define WIDTH_IN_EMS 38
#define N_SUGGESTIONS 4
#define MOST_BOWLERS_WITH_LOGO 3
#define ROOM_IN_ENTRIES 3.5F /* for the field, the suggestions and the start button */

struct _PfStartPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
  GtkImage *logo;
  GtkListBox *bowlers;
  GtkEditable *entry;
  GtkWidget *add;
  GtkWidget *problem;
  GtkWidget *suggestions;
  PfMatchOptions *options;
  GtkWidget *clear;
  GtkWidget *back;

  PfSession *session;
  PfLibrary *library;
  PfLineUp *line_up;
  GtkWidget *chips[N_SUGGESTIONS];
};

G_DEFINE_FINAL_TYPE (PfStartPage, pf_start_page, ADW_TYPE_BIN)

static const char *
get_label (GtkWidget *chip)
{
  return gtk_label_get_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip))));
}

static void
update_suggestions (PfStartPage *self)
{
  g_auto (GStrv) names =
      pf_line_up_suggest (self->line_up, gtk_editable_get_text (self->entry), N_SUGGESTIONS);
  guint n_names = g_strv_length (names);

  for (guint i = 0; i < N_SUGGESTIONS; i++)
    {
      gtk_widget_set_visible (self->chips[i], i < n_names);
      if (i >= n_names)
        continue;
      gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->chips[i]))),
                           names[i]);
      pf_compat_set_accessible_name (self->chips[i], names[i]);
    }
  gtk_widget_set_visible (self->suggestions, n_names > 0);
}

static void
add_row_button (GtkWidget *row, const char *icon, const char *action, guint index, char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  pf_compat_set_accessible_name (button, name);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  g_free (name);
}

static GtkWidget *
new_row (PfStartPage *self, guint index)
{
  const PfBowler *bowler = pf_line_up_get_bowler (self->line_up, index);
  g_autofree char *tags = pf_screen_text_tags (bowler, pf_line_up_get_rules (self->line_up), TRUE);
  g_autofree char *title = g_markup_escape_text (bowler->name, -1);
  g_autofree char *subtitle = g_markup_escape_text (tags, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "focusable", FALSE, NULL);

  pf_compat_set_accessible_name (row, bowler->name);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), pf_style_new_badge (bowler));
  if (index > 0)
    add_row_button (row, "go-up-symbolic", "start.move-up", index,
                    g_strdup_printf (_ ("Move %s Up"), bowler->name));
  add_row_button (row, "pf-edit-symbolic", "start.edit", index,
                  g_strdup_printf (_ ("Edit %s"), bowler->name));
  add_row_button (row, "window-close-symbolic", "start.remove", index,
                  g_strdup_printf (_ ("Remove %s"), bowler->name));
  return row;
}

static void
update (PfStartPage *self)
{
  guint size = pf_line_up_get_size (self->line_up);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->bowlers, 0)) != NULL)
    gtk_list_box_remove (self->bowlers, GTK_WIDGET (row));
  for (guint i = 0; i < size; i++)
    gtk_list_box_append (self->bowlers, new_row (self, i));

  gtk_widget_set_visible (GTK_WIDGET (self->bowlers), size > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->logo), size <= MOST_BOWLERS_WITH_LOGO);
  gtk_widget_set_visible (self->clear, size > 1);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry),
                                  size > 0 ? _ ("Type another name, or press Enter to start")
                                           : _ ("Type a name and press Enter"));
  update_suggestions (self);
}

static void
on_previous_changed (PfStartPage *self)
{
  const PfMatch *previous = pf_session_get_previous (self->session);

  gtk_widget_set_visible (self->back, pf_session_can_go_back (self->session));
  pf_line_up_reset (self->line_up, previous);
}

/* A long line-up must not push the field that is being typed in out of sight. */
static gboolean
keep_entry_in_view (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PfStartPage *self = PF_START_PAGE (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double top = gtk_adjustment_get_value (adjustment);
  graphene_rect_t entry;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->entry)) != NULL
      && gtk_widget_compute_bounds (GTK_WIDGET (self->entry), widget, &entry))
    gtk_adjustment_clamp_page (adjustment, top + entry.origin.y,
                               top + entry.origin.y + entry.size.height * ROOM_IN_ENTRIES);
  return G_SOURCE_REMOVE;
}

static void
on_room_changed (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, keep_entry_in_view, NULL, NULL);
}

static void
show_problem (PfStartPage *self, const GError *error)
{
  gtk_label_set_label (GTK_LABEL (self->problem), error->message);
  gtk_widget_set_visible (self->problem, TRUE);
  pf_compat_announce (GTK_WIDGET (self), error->message);
}

static gboolean
has_typed (PfStartPage *self)
{
  g_autofree char *text =
      g_utf8_normalize (gtk_editable_get_text (self->entry), -1, G_NORMALIZE_ALL);

  return *g_strstrip (text) != '\0';
}

static void
on_typed (PfStartPage *self)
{
  pf_library_load (self->library);
  gtk_widget_set_visible (self->problem, FALSE);
  gtk_widget_set_sensitive (self->add, has_typed (self));
  update_suggestions (self);
}

static gboolean
add_bowler (PfStartPage *self, const char *name)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  if (pf_line_up_add (self->line_up, name, &error))
    gtk_editable_set_text (self->entry, "");
  else
    show_problem (self, error);
  return error == NULL;
}

static void
on_chip_clicked (PfStartPage *self, GtkWidget *chip)
{
  add_bowler (self, get_label (chip));
}

static void
start (GtkWidget *widget, const char *action, GVariant *target)
{
  /* Starting takes this page out of the window. */
  g_autoptr (PfStartPage) self = g_object_ref (PF_START_PAGE (widget));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GError) error = NULL;

  if (has_typed (self) && !add_bowler (self, gtk_editable_get_text (self->entry)))
    return;
  if (!pf_line_up_start (self->line_up, self->session, now,
                         pf_match_options_get_title (self->options),
                         pf_match_options_get_place (self->options), &error))
    show_problem (self, error);
}

static void
on_activate (PfStartPage *self)
{
  if (has_typed (self))
    add_bowler (self, gtk_editable_get_text (self->entry));
  else
    start (GTK_WIDGET (self), NULL, NULL);
}

static void
change_line_up (GtkWidget *widget, const char *action, GVariant *target)
{
  PfStartPage *self = PF_START_PAGE (widget);
  guint index = target != NULL ? g_variant_get_uint32 (target) : 0;

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  if (g_str_equal (action, "start.edit"))
    pf_bowler_dialog_prepare (widget, self->library, self->line_up, index);
  else if (g_str_equal (action, "start.move-up"))
    pf_line_up_move_up (self->line_up, index);
  else if (g_str_equal (action, "start.remove"))
    pf_line_up_remove (self->line_up, index);
  else
    {
      pf_library_load (self->library);
      pf_line_up_remove_all (self->line_up);
    }
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *target)
{
  pf_session_go_back (PF_START_PAGE (widget)->session);
}

static gboolean
pf_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PF_START_PAGE (widget)->entry));
}

static void
pf_start_page_finalize (GObject *object)
{
  PfStartPage *self = PF_START_PAGE (object);

  g_object_unref (self->session);
  g_object_unref (self->library);
  g_object_unref (self->line_up);

  G_OBJECT_CLASS (pf_start_page_parent_class)->finalize (object);
}

static void
pf_start_page_class_init (PfStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pf_start_page_finalize;
  widget_class->grab_focus = pf_start_page_grab_focus;

  g_type_ensure (PF_TYPE_MATCH_OPTIONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PF_RESOURCE_PATH "/ui/pf-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, clamp);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, logo);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, bowlers);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, entry);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, add);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, problem);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, suggestions);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, options);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, clear);
  gtk_widget_class_bind_template_child (widget_class, PfStartPage, back);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);

  gtk_widget_class_install_action (widget_class, "start.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "start.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "start.clear", NULL, change_line_up);
  gtk_widget_class_install_action (widget_class, "start.edit", "u", change_line_up);
  gtk_widget_class_install_action (widget_class, "start.move-up", "u", change_line_up);
  gtk_widget_class_install_action (widget_class, "start.remove", "u", change_line_up);
}

static void
pf_start_page_init (PfStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_clamp_set_maximum_size (self->clamp,
                              (int) (WIDTH_IN_EMS * pf_style_get_em (GTK_WIDGET (self))));
  gtk_image_set_from_icon_name (self->logo, PF_APP_ID);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_room_changed), self, G_CONNECT_SWAPPED);

  for (guint i = 0; i < N_SUGGESTIONS; i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      self->chips[i] = g_object_new (GTK_TYPE_BUTTON, "child", label, NULL);
      g_signal_connect_swapped (self->chips[i], "clicked", G_CALLBACK (on_chip_clicked), self);
      gtk_box_append (GTK_BOX (self->suggestions), self->chips[i]);
    }
}

GtkWidget *
pf_start_page_new (PfSession *session, PfLibrary *library)
{
  PfStartPage *self = g_object_new (PF_TYPE_START_PAGE, NULL);

  self->session = g_object_ref (session);
  self->library = g_object_ref (library);
  self->line_up = pf_line_up_new (library);
  pf_match_options_set_line_up (self->options, self->line_up);

  g_signal_connect_object (self->line_up, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "changed", G_CALLBACK (update_suggestions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::previous", G_CALLBACK (on_previous_changed), self,
                           G_CONNECT_SWAPPED);
  on_previous_changed (self);
  return GTK_WIDGET (self);
}
