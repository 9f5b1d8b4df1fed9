#include "model/match/pf-match-model-private.h"

G_DEFINE_BOXED_TYPE (PfMatch, pf_match, pf_match_ref, pf_match_unref)

G_DEFINE_FINAL_TYPE (PfMatchModel, pf_match_model, G_TYPE_OBJECT)

enum
{
  PROP_MATCH = 1,
};

static GParamSpec *match_property;
static guint changed_signal;
static guint discarded_signal;

const PfMatch *
pf_match_model_get_match (PfMatchModel *self)
{
  return self->correction != NULL ? self->correction->typed
                                  : pf_undo_stack_peek (&self->undo, 0)->match;
}

const PfMatch *
pf_match_model_get_shown (PfMatchModel *self)
{
  return self->correction != NULL ? self->correction->shown : pf_match_model_get_match (self);
}

const PfGame *
pf_match_model_get_game (PfMatchModel *self)
{
  return pf_match_model_get_shown (self)->games[pf_match_model_get_game_index (self)];
}

const PfLine *
pf_match_model_get_line (PfMatchModel *self, guint line)
{
  return &pf_match_model_get_game (self)->lines[line];
}

const PfSlips *
pf_match_model_get_slips (PfMatchModel *self)
{
  return &pf_undo_stack_peek (&self->undo, 0)->slips;
}

guint
pf_match_model_get_chosen_game (PfMatchModel *self)
{
  return self->game;
}

const PfGame *
pf_match_model_get_chosen (PfMatchModel *self)
{
  return pf_match_model_get_match (self)->games[self->game];
}

/* A correction does not move its lane to another game while it is being typed. */
guint
pf_match_model_get_lane_game (PfMatchModel *self, guint lane)
{
  return pf_cursor_find_lane_game (pf_undo_stack_peek (&self->undo, 0)->match, lane, self->game,
                                   self->rests[lane]);
}

guint
pf_match_model_get_game_index (PfMatchModel *self)
{
  return self->correction != NULL ? self->correction->place.game
                                  : pf_match_model_get_lane_game (self, self->lane);
}

guint
pf_match_model_get_lane (PfMatchModel *self)
{
  return self->lane;
}

PfCorrection *
pf_match_model_get_correction (PfMatchModel *self)
{
  return self->correction;
}

gboolean
pf_match_model_get_cursor (PfMatchModel *self, PfPlace *place)
{
  if (self->correction != NULL)
    {
      *place = self->correction->place;
      return TRUE;
    }

  place->game = pf_match_model_get_game_index (self);
  return pf_game_find_lane_turn (pf_match_model_get_match (self)->games[place->game], self->lane,
                                 &place->box);
}

gboolean
pf_match_model_get_subject (PfMatchModel *self, PfPlace *place)
{
  const PfStep *step = pf_undo_stack_peek (&self->undo, 0);

  if (self->correction != NULL)
    return pf_match_model_get_cursor (self, place);

  place->game = pf_match_model_get_game_index (self);
  if (!step->has_place || step->place.game != place->game
      || pf_place_get_line (step->place, step->match)->lane != self->lane)
    return pf_cursor_guess_latest (step->match->games[place->game], self->lane, &place->box);

  *place = step->place;
  return TRUE;
}

gboolean
pf_match_model_get_latest (PfMatchModel *self, PfPlace *place)
{
  const PfStep *step = pf_undo_stack_peek (&self->undo, 0);

  if (!step->has_place
      || step->place.game
             != pf_match_model_get_lane_game (self,
                                              pf_place_get_line (step->place, step->match)->lane))
    return FALSE;

  *place = step->place;
  return TRUE;
}

PfPlace
pf_match_model_get_focus (PfMatchModel *self)
{
  PfPlace place = { 0 };

  if (!pf_match_model_get_cursor (self, &place))
    pf_match_model_get_subject (self, &place);
  return place;
}

const char *
pf_match_model_get_notice (PfMatchModel *self)
{
  return self->notice;
}

const PfPlace *
pf_match_model_get_notice_place (PfMatchModel *self)
{
  return self->has_notice_place ? &self->notice_place : NULL;
}

gboolean
pf_match_model_get_after_one (PfMatchModel *self)
{
  return self->after_one;
}

void
pf_match_model_set_after_one (PfMatchModel *self)
{
  self->after_one = TRUE;
}

/* The keys stay on their lane for as long as it has a bowler. */
static void
settle_lane (PfMatchModel *self)
{
  PfLanes lanes = pf_game_list_lanes (pf_match_model_get_chosen (self));

  if (memchr (lanes.numbers, (int) self->lane, lanes.length) == NULL)
    self->lane = lanes.numbers[0];
}

void
pf_match_model_publish (PfMatchModel *self, const char *notice, const PfPlace *place)
{
  g_autofree char *old_notice = g_steal_pointer (&self->notice);
  g_autoptr (PfMatch) old_match = g_steal_pointer (&self->told_match);
  g_autoptr (PfMatch) discarded = g_steal_pointer (&self->discarded);

  self->notice = g_strdup (notice);
  self->has_notice_place = place != NULL;
  if (place != NULL)
    self->notice_place = *place;
  self->after_one = FALSE;
  self->told_match = pf_match_ref (pf_match_model_get_match (self));
  settle_lane (self);

  if (old_match != self->told_match)
    g_object_notify_by_pspec (G_OBJECT (self), match_property);
  g_signal_emit (self, changed_signal, 0);
  if (discarded != NULL)
    g_signal_emit (self, discarded_signal, 0, discarded);
}

void
pf_match_model_set_notice (PfMatchModel *self, const char *notice)
{
  pf_match_model_publish (self, notice, NULL);
}

void
pf_match_model_set_notice_at (PfMatchModel *self, PfPlace place, const char *notice)
{
  pf_match_model_publish (self, notice, &place);
}

void
pf_match_model_report (PfMatchModel *self, GError *error)
{
  pf_match_model_publish (self, error != NULL ? error->message : NULL, NULL);
  g_clear_error (&error);
}

void
pf_match_model_show_game (PfMatchModel *self, guint game)
{
  g_return_if_fail (game < pf_match_model_get_match (self)->n_games);

  pf_match_model_keep_correction (self);
  self->game = game;
  pf_match_model_publish (self, NULL, NULL);
}

void
pf_match_model_set_lane (PfMatchModel *self, guint lane)
{
  pf_match_model_keep_correction (self);
  self->lane = lane;
  self->home_lane = -1;
  pf_match_model_publish (self, NULL, NULL);
}

void
pf_match_model_open_correction (PfMatchModel *self, PfPlace place, PfCorrectionState state)
{
  pf_match_model_keep_correction (self);
  self->correction = pf_correction_new (pf_match_model_get_match (self), place, state);
  pf_match_model_publish (self, NULL, NULL);
}

void
pf_match_model_close_correction (PfMatchModel *self, gboolean keep)
{
  if (keep)
    pf_match_model_keep_correction (self);
  g_clear_pointer (&self->correction, pf_correction_free);
  pf_match_model_publish (self, NULL, NULL);
}

static void
pf_match_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PfMatchModel *self = PF_MATCH_MODEL (object);

  if (id == PROP_MATCH)
    g_value_set_boxed (value, pf_match_model_get_match (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pf_match_model_finalize (GObject *object)
{
  PfMatchModel *self = PF_MATCH_MODEL (object);

  pf_undo_stack_clear (&self->undo);
  g_clear_pointer (&self->correction, pf_correction_free);
  pf_match_unref (self->told_match);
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

  match_property = g_param_spec_boxed ("match", NULL, NULL, PF_TYPE_MATCH, flags);
  g_object_class_install_property (object_class, PROP_MATCH, match_property);

  changed_signal = g_signal_new ("changed", PF_TYPE_MATCH_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  discarded_signal = g_signal_new ("discarded", PF_TYPE_MATCH_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, PF_TYPE_MATCH);
  g_signal_new ("bowled", PF_TYPE_MATCH_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
}

static void
pf_match_model_init (PfMatchModel *self)
{
  self->home_lane = -1;
}

PfMatchModel *
pf_match_model_new (const PfMatch *match)
{
  PfMatchModel *self = g_object_new (PF_TYPE_MATCH_MODEL, NULL);

  pf_undo_stack_init (&self->undo, match);
  self->told_match = pf_match_ref (match);
  self->game = match->n_games - 1;
  settle_lane (self);
  return self;
}
