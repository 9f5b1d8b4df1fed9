/* The open match: which game is shown, where the cursor is, and unlimited undo and redo.
 *
 * Properties: "match", "game", "can-undo", "can-redo" and "notice", all read-only.
 * Signals: "changed", once after anything above or the cursor has changed, and then "bowled", with
 * a const PfBox *, if that was a new ball and no correction; or "discarded", with the earlier
 * PfMatch, after pf_match_model_replace(). */

#pragma once

#include <glib-object.h>

#include "core/pf-edit.h"

#define PF_TYPE_MATCH (pf_match_get_type ())
GType pf_match_get_type (void);

#define PF_TYPE_MATCH_MODEL (pf_match_model_get_type ())
G_DECLARE_FINAL_TYPE (PfMatchModel, pf_match_model, PF, MATCH_MODEL, GObject)

PfMatchModel *pf_match_model_new (const PfMatch *match);

/* These three are valid until the next change. */
const PfMatch *pf_match_model_get_match (PfMatchModel *self);
const PfGame *pf_match_model_get_game (PfMatchModel *self);
const PfLine *pf_match_model_get_line (PfMatchModel *self, guint line);

guint pf_match_model_get_game_index (PfMatchModel *self);
void pf_match_model_show_game (PfMatchModel *self, guint game);

/* Shows the game after this one, which is added if the match is finished. */
void pf_match_model_next_game (PfMatchModel *self);

/* A quiet remark, such as why a key was refused, or NULL. It lasts until the next change. */
const char *pf_match_model_get_notice (PfMatchModel *self);
void pf_match_model_set_notice (PfMatchModel *self, const char *notice);

/* The box chosen for a correction. @box may be NULL. */
gboolean pf_match_model_get_selection (PfMatchModel *self, PfBox *box);

/* Where a key enters its ball: the selection, or else the box of the bowler who is up. */
gboolean pf_match_model_get_cursor (PfMatchModel *self, PfBox *box);

/* Where the buttons of @line enter theirs: the cursor if it is there, or else its next box. */
gboolean pf_match_model_get_target (PfMatchModel *self, guint line, PfBox *box);

/* The box being talked about: the selection, or else the latest ball. */
gboolean pf_match_model_get_subject (PfMatchModel *self, PfBox *box);

/* Selects the nearest box that can be; see pf-cursor.h. */
void pf_match_model_select (PfMatchModel *self, PfBox box);
void pf_match_model_move_cursor (PfMatchModel *self, int across, int down);
void pf_match_model_deselect (PfMatchModel *self);

/* Enters or corrects the ball at @box. If that is refused, the notice says why. */
gboolean pf_match_model_set_ball (PfMatchModel *self, PfBox box, PfBall ball);

/* Empties the selected box. */
void pf_match_model_clear_ball (PfMatchModel *self);

/* Takes over @edited, a result of pf-edit.h, as one step of Undo. A game that it adds is shown.
 * @what completes "Undo …", as in "the removal of game 2"; it may be NULL. */
void pf_match_model_apply (PfMatchModel *self, PfMatch *edited, const char *what);

/* As above, for an edit that drops balls wholesale. The earlier version is "discarded". */
void pf_match_model_replace (PfMatchModel *self, PfMatch *edited, const char *what);

/* Returns a new match, or NULL to leave @match as it is. It keeps the games and their lines. */
typedef PfMatch *(*PfAmendFunc) (const PfMatch *match, gpointer data);

/* Changes the match and every version that Undo and Redo can reach, without adding a step: for what
 * the user did not do on this sheet, such as a rename or a handicap that has become known. */
void pf_match_model_amend (PfMatchModel *self, PfAmendFunc amend, gpointer data);

/* As above, for an edit of the ball at @box, which stays the subject. */
void pf_match_model_apply_at (PfMatchModel *self, PfMatch *edited, const PfBox *box);

/* As pf_match_model_apply(); but if @edited is NULL, *@error is cleared and its message becomes the
 * notice. */
void pf_match_model_attempt (PfMatchModel *self, PfMatch *edited, GError **error);

gboolean pf_match_model_can_undo (PfMatchModel *self);
gboolean pf_match_model_can_redo (PfMatchModel *self);
void pf_match_model_undo (PfMatchModel *self);
void pf_match_model_redo (PfMatchModel *self);
