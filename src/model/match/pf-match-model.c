#include "model/match/pf-match-model.h"

#include <glib/gi18n.h>

#include "model/match/pf-cursor.h"

/* One version of the match. Undo and Redo show the game in which the change was made. */
typedef struct
{
  PfMatch *match;
  guint game_on_arrival;
  guint game_on_leaving;
  gboolean has_latest;
  PfBox latest; /* the ball that made this version */
} Step;

struct _PfMatchModel
{
  GObject parent_instance;

  GArray *steps;  /* Undo goes towards the front, Redo towards the end */
  guint position; /* of the current step */
  guint game;
  gboolean has_selection;
  PfBox selection;
  char *notice;
};

G_DEFINE_BOXED_TYPE (PfMatch, pf_match, pf_match_ref, pf_match_unref)

G_DEFINE_FINAL_TYPE (PfMatchModel, pf_match_model, G_TYPE_OBJECT)

enum
{
  PROP_MATCH = 1,
  PROP_GAME,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_NOTICE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint bowled_signal;
static guint discarded_signal;

static Step *
get_step (PfMatchModel *self)
{
  return &g_array_index (self->steps, Step, self->position);
}

const PfMatch *
pf_match_model_get_match (PfMatchModel *self)
{
  return get_step (self)->match;
}

const PfGame *
pf_match_model_get_game (PfMatchModel *self)
{
  return get_step (self)->match->games[self->game];
}

const PfLine *
pf_match_model_get_line (PfMatchModel *self, guint line)
{
  return &pf_match_model_get_game (self)->lines[line];
}

guint
pf_match_model_get_game_index (PfMatchModel *self)
{
  return self->game;
}

const char *
pf_match_model_get_notice (PfMatchModel *self)
{
  return self->notice;
}

gboolean
pf_match_model_can_undo (PfMatchModel *self)
{
  return self->position > 0;
}

gboolean
pf_match_model_can_redo (PfMatchModel *self)
{
  return self->position + 1 < self->steps->len;
}

/* Every change runs between these two, so that observers never see it half made. */

typedef struct
{
  const PfMatch *match;
  guint game;
  gboolean can_undo;
  gboolean can_redo;
  char *notice;
} Change;

static Change
begin_change (PfMatchModel *self)
{
  return (Change){ get_step (self)->match, self->game, pf_match_model_can_undo (self),
                   pf_match_model_can_redo (self), g_steal_pointer (&self->notice) };
}

static void
end_change (PfMatchModel *self, Change *before)
{
  g_autofree char *old_notice = before->notice;
  const gboolean differs[N_PROPS] = {
    [PROP_MATCH] = before->match != get_step (self)->match,
    [PROP_GAME] = before->game != self->game,
    [PROP_CAN_UNDO] = before->can_undo != pf_match_model_can_undo (self),
    [PROP_CAN_REDO] = before->can_redo != pf_match_model_can_redo (self),
    [PROP_NOTICE] = g_strcmp0 (old_notice, self->notice) != 0,
  };

  for (guint i = PROP_MATCH; i < N_PROPS; i++)
    if (differs[i])
      g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
  g_signal_emit (self, changed_signal, 0);
}

void
pf_match_model_set_notice (PfMatchModel *self, const char *notice)
{
  Change change = begin_change (self);

  self->notice = g_strdup (notice);
  end_change (self, &change);
}

static void
go_to (PfMatchModel *self, guint position, guint game)
{
  Change change = begin_change (self);

  self->position = position;
  self->game = game;
  self->has_selection = FALSE;
  end_change (self, &change);
}

void
pf_match_model_show_game (PfMatchModel *self, guint game)
{
  g_return_if_fail (game < get_step (self)->match->n_games);

  go_to (self, self->position, game);
}

void
pf_match_model_undo (PfMatchModel *self)
{
  if (pf_match_model_can_undo (self))
    go_to (self, self->position - 1, get_step (self)[-1].game_on_leaving);
}

void
pf_match_model_redo (PfMatchModel *self)
{
  if (pf_match_model_can_redo (self))
    go_to (self, self->position + 1, get_step (self)[1].game_on_arrival);
}

gboolean
pf_match_model_get_selection (PfMatchModel *self, PfBox *box)
{
  if (self->has_selection && box != NULL)
    *box = self->selection;
  return self->has_selection;
}

gboolean
pf_match_model_get_cursor (PfMatchModel *self, PfBox *box)
{
  return pf_match_model_get_selection (self, box)
         || pf_game_find_turn (pf_match_model_get_game (self), box);
}

gboolean
pf_match_model_get_target (PfMatchModel *self, guint line, PfBox *box)
{
  const PfGame *game = pf_match_model_get_game (self);
  const PfLine *play = &game->lines[line];

  if (pf_match_model_get_cursor (self, box) && box->line == line)
    return pf_cursor_takes_ball (game, *box);

  box->line = line;
  return !game->ended && !play->away
         && (pf_line_find_next (play, &box->slot) || pf_line_find_missing (play, &box->slot));
}

gboolean
pf_match_model_get_subject (PfMatchModel *self, PfBox *box)
{
  const Step *step = get_step (self);

  if (pf_match_model_get_selection (self, box))
    return TRUE;
  if (!step->has_latest || step->game_on_arrival != self->game)
    return pf_cursor_guess_latest (pf_match_model_get_game (self), box);

  *box = step->latest;
  return TRUE;
}

/* The box of the bowler who is up needs no selecting. */
static void
place_selection (PfMatchModel *self, PfBox box)
{
  const PfGame *game = pf_match_model_get_game (self);
  PfBox turn;

  self->selection = pf_cursor_snap (game, box);
  self->has_selection = !pf_game_find_turn (game, &turn) || !pf_box_equal (turn, self->selection);
}

void
pf_match_model_select (PfMatchModel *self, PfBox box)
{
  Change change = begin_change (self);

  place_selection (self, box);
  end_change (self, &change);
}

void
pf_match_model_move_cursor (PfMatchModel *self, int across, int down)
{
  PfBox box = { 0 };

  if (pf_match_model_get_cursor (self, &box))
    box = pf_cursor_step (pf_match_model_get_game (self), box, across, down);
  else
    pf_match_model_get_subject (self, &box);
  pf_match_model_select (self, box);
}

void
pf_match_model_deselect (PfMatchModel *self)
{
  go_to (self, self->position, self->game);
}

/* Takes over @edited. An edit that changed nothing is no step. */
static void
push_step (PfMatchModel *self, PfMatch *edited, const PfBox *latest)
{
  Step *current = get_step (self);
  guint last_game = edited->n_games - 1;
  Step step = { .match = edited, .has_latest = latest != NULL };

  self->has_selection = FALSE;
  if (pf_match_equal (edited, current->match))
    {
      pf_match_unref (edited);
      return;
    }

  current->game_on_leaving = self->game;
  self->game = edited->n_games > current->match->n_games ? last_game : MIN (self->game, last_game);
  step.game_on_arrival = self->game;
  if (latest != NULL)
    step.latest = *latest;

  g_array_set_size (self->steps, ++self->position);
  g_array_append_val (self->steps, step);
}

void
pf_match_model_apply_at (PfMatchModel *self, PfMatch *edited, const PfBox *box)
{
  Change change = begin_change (self);

  push_step (self, edited, box);
  end_change (self, &change);
}

void
pf_match_model_apply (PfMatchModel *self, PfMatch *edited, const char *what)
{
  pf_match_model_apply_at (self, edited, NULL);
}

void
pf_match_model_replace (PfMatchModel *self, PfMatch *edited, const char *what)
{
  g_autoptr (PfMatch) earlier = pf_match_ref (get_step (self)->match);

  pf_match_model_apply (self, edited, what);
  g_signal_emit (self, discarded_signal, 0, earlier);
}

void
pf_match_model_amend (PfMatchModel *self, PfAmendFunc amend, gpointer data)
{
  g_autoptr (PfMatch) before = pf_match_ref (get_step (self)->match);
  Change change = begin_change (self);

  for (guint i = 0; i < self->steps->len; i++)
    {
      Step *step = &g_array_index (self->steps, Step, i);
      PfMatch *amended = amend (step->match, data);

      if (amended != NULL)
        {
          pf_match_unref (step->match);
          step->match = amended;
        }
    }
  end_change (self, &change);
}

void
pf_match_model_attempt (PfMatchModel *self, PfMatch *edited, GError **error)
{
  if (edited != NULL)
    pf_match_model_apply (self, edited, NULL);
  else
    pf_match_model_set_notice (self, (*error)->message);
  g_clear_error (error);
}

void
pf_match_model_next_game (PfMatchModel *self)
{
  const PfMatch *match = get_step (self)->match;
  GError *error = NULL;

  if (self->game + 1 < match->n_games)
    pf_match_model_show_game (self, self->game + 1);
  else if (pf_match_is_finished (match))
    pf_match_model_attempt (self, pf_edit_add_game (match, &error), &error);
}

/* A correction may cost its frame later balls, and may leave a gap for the cursor to go to. */
static void
follow_correction (PfMatchModel *self, PfBox box, const PfFrame *before)
{
  const PfLine *line = pf_match_model_get_line (self, box.line);
  PfPlay play = pf_line_play (line, box.slot.frame);
  guint n_removed = 0;

  for (guint i = 0; i < PF_MAX_BALLS; i++)
    n_removed += before->balls[i].thrown && !line->frames[box.slot.frame].balls[i].thrown;

  if (n_removed > 0)
    self->notice = g_strdup_printf (
        ngettext ("%u later ball no longer fitted and was removed. Undo brings it back.",
                  "%u later balls no longer fitted and were removed. Undo brings them back.",
                  n_removed),
        n_removed);

  box.slot.ball = play.n_balls;
  if (!play.complete)
    place_selection (self, box);
}

gboolean
pf_match_model_set_ball (PfMatchModel *self, PfBox box, PfBall ball)
{
  const PfLine *line = pf_match_model_get_line (self, box.line);
  const PfFrame before = line->frames[box.slot.frame];
  g_autoptr (GError) error = NULL;
  PfMatch *edited = pf_edit_set_ball (get_step (self)->match, self->game, box, ball, &error);
  gboolean is_new = pf_frame_count_balls (&before) == box.slot.ball
                    && !before.balls[box.slot.ball].thrown
                    && (int) box.slot.frame >= pf_line_get_last_frame (line);
  Change change = begin_change (self);

  if (edited == NULL)
    self->notice = g_strdup (error->message);
  else
    {
      push_step (self, edited, &box);
      if (!is_new)
        follow_correction (self, box, &before);
    }
  end_change (self, &change);

  if (error == NULL && is_new)
    g_signal_emit (self, bowled_signal, 0, &box);
  return error == NULL;
}

void
pf_match_model_clear_ball (PfMatchModel *self)
{
  Change change = begin_change (self);

  if (self->has_selection)
    {
      push_step (self, pf_edit_clear_ball (get_step (self)->match, self->game, self->selection),
                 NULL);
      place_selection (self, self->selection);
    }
  else
    self->notice = g_strdup (_ ("Select a box to empty it. Backspace takes back the last ball."));
  end_change (self, &change);
}

static void
pf_match_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PfMatchModel *self = PF_MATCH_MODEL (object);

  switch (id)
    {
    case PROP_MATCH:
      g_value_set_boxed (value, get_step (self)->match);
      break;
    case PROP_GAME:
      g_value_set_uint (value, self->game);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, pf_match_model_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, pf_match_model_can_redo (self));
      break;
    case PROP_NOTICE:
      g_value_set_string (value, self->notice);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
pf_match_model_finalize (GObject *object)
{
  PfMatchModel *self = PF_MATCH_MODEL (object);

  g_array_unref (self->steps);
  g_free (self->notice);

  G_OBJECT_CLASS (pf_match_model_parent_class)->finalize (object);
}

static void
pf_match_model_class_init (PfMatchModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pf_match_model_get_property;
  object_class->finalize = pf_match_model_finalize;

  properties[PROP_MATCH] = g_param_spec_boxed ("match", NULL, NULL, PF_TYPE_MATCH, flags);
  properties[PROP_GAME] = g_param_spec_uint ("game", NULL, NULL, 0, PF_MAX_GAMES - 1, 0, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", PF_TYPE_MATCH_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  bowled_signal = g_signal_new ("bowled", PF_TYPE_MATCH_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  discarded_signal = g_signal_new ("discarded", PF_TYPE_MATCH_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, PF_TYPE_MATCH);
}

static void
clear_step (gpointer step)
{
  pf_match_unref (((Step *) step)->match);
}

static void
pf_match_model_init (PfMatchModel *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
}

PfMatchModel *
pf_match_model_new (const PfMatch *match)
{
  PfMatchModel *self = g_object_new (PF_TYPE_MATCH_MODEL, NULL);
  Step first = { .match = pf_match_ref (match) };

  g_array_append_val (self->steps, first);
  self->game = match->n_games - 1;
  return self;
}
