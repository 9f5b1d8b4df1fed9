#include "ui/scoreboard/pf-board.h"

#include "model/text/pf-screen-text.h"
#include "ui/compat/pf-compat.h"
#include "ui/match/pf-celebration.h"
#include "ui/match/pf-headline.h"
#include "ui/sheet/pf-columns.h"

#define HEADLINE_SHARE 0.19
#define FOOT_SHARE 0.11

struct _PfBoard
{
  GtkWidget parent_instance;

  GtkWidget *headline;
  GtkWidget *sheet;
  GtkWidget *foot;
  GtkWidget *celebration;
};

G_DEFINE_FINAL_TYPE (PfBoard, pf_board, GTK_TYPE_WIDGET)

PfSheetView *
pf_board_get_sheet (PfBoard *self)
{
  return PF_SHEET_VIEW (self->sheet);
}

static void
update (PfBoard *self, PfMatchModel *model)
{
  const PfMatch *match = pf_match_model_get_match (model);
  const char *notice = pf_match_model_get_notice (model);
  guint game = pf_match_model_get_game_index (model);
  g_autofree char *places = pf_screen_text_places (match, game);
  g_autofree char *teams = pf_screen_text_teams (match, game);

  pf_fit_label_set_text (PF_FIT_LABEL (self->foot), notice != NULL ? notice : places, teams);
  pf_compat_set_accessible_name (self->foot, notice != NULL ? notice : places);
}

static void
pf_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PfBoard *self = PF_BOARD (widget);
  int top = (int) (height * HEADLINE_SHARE);
  int foot = (int) (height * FOOT_SHARE);

  /* The corners are left to the window's buttons. */
  pf_place (self->headline, width / 8, 0, width * 3 / 4, top);
  pf_place (self->sheet, 0, top, width, height - top - foot);
  pf_place (self->foot, 0, height - foot, width, foot);
  pf_place (self->celebration, 0, 0, width, height);
}

static gboolean
pf_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PF_BOARD (widget)->sheet);
}

static void
pf_board_dispose (GObject *object)
{
  PfBoard *self = PF_BOARD (object);

  g_clear_pointer (&self->celebration, gtk_widget_unparent);
  g_clear_pointer (&self->headline, gtk_widget_unparent);
  g_clear_pointer (&self->sheet, gtk_widget_unparent);
  g_clear_pointer (&self->foot, gtk_widget_unparent);

  G_OBJECT_CLASS (pf_board_parent_class)->dispose (object);
}

static void
pf_board_class_init (PfBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pf_board_dispose;
  widget_class->size_allocate = pf_board_size_allocate;
  widget_class->grab_focus = pf_board_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "board");
}

static void
pf_board_init (PfBoard *self)
{
}

GtkWidget *
pf_board_new (PfMatchModel *model, PfLibrary *library, GSettings *settings)
{
  PfBoard *self = g_object_new (PF_TYPE_BOARD, NULL);

  self->headline = pf_headline_new (model, library);
  self->sheet = pf_sheet_view_new (model, library, FALSE);
  self->foot = pf_fit_label_new (0.55, PANGO_WEIGHT_BOLD, 0.5F, GTK_ACCESSIBLE_ROLE_LABEL);
  self->celebration = pf_celebration_new (PF_SHEET_VIEW (self->sheet), model, library, settings);

  gtk_widget_set_parent (self->headline, GTK_WIDGET (self));
  gtk_widget_set_parent (self->sheet, GTK_WIDGET (self));
  gtk_widget_set_parent (self->foot, GTK_WIDGET (self));
  gtk_widget_set_parent (self->celebration, GTK_WIDGET (self));

  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, model);
  return GTK_WIDGET (self);
}
