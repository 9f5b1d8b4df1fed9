/* The bowlers and rules of a match that is about to start. Each bowler comes with the settings of
 * their latest match.
 *
 * Signal: "changed". */

#pragma once

#include "model/library/pf-library.h"
#include "model/library/pf-session.h"

#define PF_TYPE_LINE_UP (pf_line_up_get_type ())
G_DECLARE_FINAL_TYPE (PfLineUp, pf_line_up, PF, LINE_UP, GObject)

PfLineUp *pf_line_up_new (PfLibrary *library);

/* Starts over with the rules of @match and those who bowled its last game; or empty, if NULL. */
void pf_line_up_reset (PfLineUp *self, const PfMatch *match);

guint pf_line_up_get_size (PfLineUp *self);
const PfBowler *pf_line_up_get_bowler (PfLineUp *self, guint index);

gboolean pf_line_up_add (PfLineUp *self, const char *name, GError **error);

/* Replaces the bowler with @key. */
gboolean
pf_line_up_replace (PfLineUp *self, const char *key, const PfBowler *bowler, GError **error);

void pf_line_up_move_up (PfLineUp *self, guint index);
void pf_line_up_remove (PfLineUp *self, guint index);
void pf_line_up_remove_all (PfLineUp *self);

const PfRules *pf_line_up_get_rules (PfLineUp *self);
void pf_line_up_set_rules (PfLineUp *self, const PfRules *rules);

/* Known names for what has been typed so far, without those who are in. Free with g_strfreev(). */
GStrv pf_line_up_suggest (PfLineUp *self, const char *typed, guint limit);

/* Opens the new match in @session. It never waits for the library: handicaps that follow from an
 * average are put right once that is known. */
gboolean pf_line_up_start (PfLineUp *self,
                           PfSession *session,
                           GDateTime *now,
                           const char *title,
                           const char *place,
                           GError **error);

/* Sets the handicap of @bowler from their formula, if they have one and an average under @rules
 * outside the match with the id @except. Returns that average, or -1. */
int pf_handicap_from_library (PfBowler *bowler,
                              PfLibrary *library,
                              const PfRules *rules,
                              const char *except);
