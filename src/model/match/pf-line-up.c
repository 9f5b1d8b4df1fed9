#include "model/match/pf-line-up.h"

#include <glib/gi18n.h>

#include "core/pf-error.h"

struct _PfLineUp
{
  GObject parent_instance;

  PfLibrary *library;
  PfMatch *draft; /* has bowlers and rules, and no game */
};

G_DEFINE_FINAL_TYPE (PfLineUp, pf_line_up, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (PfLineUp *self)
{
  g_signal_emit (self, changed_signal, 0);
}

int
pf_handicap_from_library (PfBowler *bowler,
                          PfLibrary *library,
                          const PfRules *rules,
                          const char *except)
{
  int average = pf_library_get_average (library, bowler->name,
                                        pf_rules_with_no_tap (rules, bowler->no_tap), except);

  if (bowler->formula.base > 0)
    bowler->handicap = average < 0 ? 0 : pf_handicap_formula_apply (&bowler->formula, average);
  return average;
}

static gboolean
uses_averages (const PfMatch *match)
{
  for (guint i = 0; i < match->n_bowlers; i++)
    if (match->bowlers[i].formula.base > 0)
      return TRUE;
  return FALSE;
}

void
pf_line_up_reset (PfLineUp *self, const PfMatch *match)
{
  const PfGame *last = match != NULL ? match->games[match->n_games - 1] : NULL;

  self->draft->n_bowlers = 0;
  self->draft->rules = match != NULL ? match->rules : pf_rules_get_default ();
  for (guint i = 0; last != NULL && i < last->n_lines; i++)
    pf_draft_add_bowler (self->draft, pf_match_get_bowler (match, &last->lines[i]), NULL);

  if (uses_averages (self->draft))
    pf_library_load (self->library);
  emit_changed (self);
}

guint
pf_line_up_get_size (PfLineUp *self)
{
  return self->draft->n_bowlers;
}

const PfBowler *
pf_line_up_get_bowler (PfLineUp *self, guint index)
{
  g_return_val_if_fail (index < self->draft->n_bowlers, NULL);

  return &self->draft->bowlers[index];
}

gboolean
pf_line_up_add (PfLineUp *self, const char *name, GError **error)
{
  PfBowler bowler;

  if (!pf_bowler_init (&bowler, name, error))
    return FALSE;

  pf_library_find_bowler (self->library, bowler.name, &bowler);
  bowler.color = pf_match_pick_color (self->draft, bowler.color);
  if (!pf_draft_add_bowler (self->draft, &bowler, error))
    return FALSE;

  emit_changed (self);
  return TRUE;
}

gboolean
pf_line_up_replace (PfLineUp *self, const char *key, const PfBowler *bowler, GError **error)
{
  int index = pf_match_find_bowler (self->draft, key);
  PfMatch *edited;

  if (index < 0)
    return pf_fail (error, PF_ERROR_INVALID, _ ("This bowler is no longer in the match."));

  edited = pf_edit_set_bowler (self->draft, 0, index, bowler, error);
  if (edited == NULL)
    return FALSE;

  pf_match_unref (self->draft);
  self->draft = edited;
  emit_changed (self);
  return TRUE;
}

void
pf_line_up_move_up (PfLineUp *self, guint index)
{
  PfBowler *bowlers = self->draft->bowlers;
  PfBowler moved;

  g_return_if_fail (index > 0 && index < self->draft->n_bowlers);

  moved = bowlers[index];
  bowlers[index] = bowlers[index - 1];
  bowlers[index - 1] = moved;
  emit_changed (self);
}

void
pf_line_up_remove (PfLineUp *self, guint index)
{
  PfBowler *bowlers = self->draft->bowlers;

  g_return_if_fail (index < self->draft->n_bowlers);

  self->draft->n_bowlers--;
  memmove (&bowlers[index], &bowlers[index + 1],
           (self->draft->n_bowlers - index) * sizeof *bowlers);
  emit_changed (self);
}

void
pf_line_up_remove_all (PfLineUp *self)
{
  self->draft->n_bowlers = 0;
  emit_changed (self);
}

const PfRules *
pf_line_up_get_rules (PfLineUp *self)
{
  return self->draft->rules;
}

void
pf_line_up_set_rules (PfLineUp *self, const PfRules *rules)
{
  if (rules == self->draft->rules)
    return;

  self->draft->rules = rules;
  emit_changed (self);
}

GStrv
pf_line_up_suggest (PfLineUp *self, const char *typed, guint limit)
{
  g_auto (GStrv) names = pf_library_suggest_names (self->library, typed, limit + PF_MAX_BOWLERS);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0, count = 0; names[i] != NULL && count < limit; i++)
    if (pf_match_find_bowler (self->draft, pf_name_get_key (names[i])) < 0)
      {
        g_strv_builder_add (builder, names[i]);
        count++;
      }
  return g_strv_builder_end (builder);
}

static void
work_out_handicaps (PfMatch *draft, PfLibrary *library)
{
  for (guint i = 0; i < draft->n_bowlers; i++)
    pf_handicap_from_library (&draft->bowlers[i], library, draft->rules, draft->id);
}

static void
on_library_loaded (PfLibrary *library, GParamSpec *pspec, PfMatchModel *model)
{
  PfMatch *draft = pf_match_copy (pf_match_model_get_match (model));

  work_out_handicaps (draft, library);
  pf_match_model_apply (model, draft, NULL);
}

static PfMatch *
new_match_at (GDateTime *now, const PfRules *rules)
{
  g_autofree char *id = g_uuid_string_random ();
  guint minutes = g_date_time_get_hour (now) * 60 + g_date_time_get_minute (now);
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (now), g_date_time_get_month (now),
                  g_date_time_get_year (now));
  return pf_match_new (id, &date, minutes * 60 + g_date_time_get_second (now), rules);
}

gboolean
pf_line_up_start (PfLineUp *self,
                  PfSession *session,
                  GDateTime *now,
                  const char *title,
                  const char *place,
                  GError **error)
{
  g_autoptr (PfMatch) match = new_match_at (now, self->draft->rules);
  gboolean loaded = pf_library_get_loaded (self->library);

  if (self->draft->n_bowlers == 0)
    return pf_fail (error, PF_ERROR_INVALID, _ ("Type a bowler’s name first."));
  if (!pf_draft_set_details (match, title, place, error))
    return FALSE;

  pf_draft_add_game (match, NULL);
  for (guint i = 0; i < self->draft->n_bowlers; i++)
    {
      PfBowler bowler = self->draft->bowlers[i];

      bowler.unknown = 0;
      if (!pf_rules_allow_no_tap (match->rules, bowler.no_tap))
        bowler.no_tap = 0;
      pf_draft_add_bowler (match, &bowler, NULL);
      pf_draft_add_line (match, 0, i);
    }
  if (loaded)
    work_out_handicaps (match, self->library);

  pf_session_start (session, match);
  if (!loaded && uses_averages (match))
    {
      g_signal_connect_object (self->library, "notify::loaded", G_CALLBACK (on_library_loaded),
                               pf_session_get_model (session), 0);
      pf_library_load (self->library);
    }
  return TRUE;
}

static void
pf_line_up_finalize (GObject *object)
{
  PfLineUp *self = PF_LINE_UP (object);

  g_object_unref (self->library);
  pf_match_unref (self->draft);

  G_OBJECT_CLASS (pf_line_up_parent_class)->finalize (object);
}

static void
pf_line_up_class_init (PfLineUpClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pf_line_up_finalize;

  changed_signal = g_signal_new ("changed", PF_TYPE_LINE_UP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pf_line_up_init (PfLineUp *self)
{
  GDate undated = { 0 };

  g_date_set_julian (&undated, 1);
  self->draft = pf_match_new ("draft", &undated, 0, pf_rules_get_default ());
}

PfLineUp *
pf_line_up_new (PfLibrary *library)
{
  PfLineUp *self = g_object_new (PF_TYPE_LINE_UP, NULL);

  self->library = g_object_ref (library);
  return self;
}
