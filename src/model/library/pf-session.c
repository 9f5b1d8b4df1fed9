#include "model/library/pf-session.h"

#include <glib/gi18n.h>

#include "model/library/pf-startup-state.h"

struct _PfSession
{
  GObject parent_instance;

  char *library;
  char *recovery;
  GPtrArray *autosaves; /* of the open match, and of closed ones that are not yet saved */
  PfAutosave *open;
  PfMatch *previous;
  char *previous_path;
  char *lent_path; /* of the match to open again after pf_session_let_go() */
  char *notice;
  guint n_switches; /* a file that is slow to read must not replace a match opened after it */
  guint n_loans;    /* nor be taken for current once it has been let go again */
};

G_DEFINE_FINAL_TYPE (PfSession, pf_session, G_TYPE_OBJECT)

enum
{
  PROP_MODEL = 1,
  PROP_PATH,
  PROP_PROBLEM,
  PROP_PREVIOUS,
  PROP_NOTICE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

const char *
pf_session_get_folder (PfSession *self)
{
  return self->library;
}

PfAutosave *
pf_session_get_autosave (PfSession *self)
{
  return self->open;
}

PfMatchModel *
pf_session_get_model (PfSession *self)
{
  return self->open != NULL ? pf_autosave_get_model (self->open) : NULL;
}

const char *
pf_session_get_path (PfSession *self)
{
  return self->open != NULL ? pf_autosave_get_path (self->open) : NULL;
}

const PfMatch *
pf_session_get_previous (PfSession *self, const char **path)
{
  if (path != NULL)
    *path = self->previous_path;
  return self->previous;
}

static const PfMatch *
get_match (PfAutosave *autosave)
{
  return pf_match_model_get_match (pf_autosave_get_model (autosave));
}

static PfAutosave *
find_failing (PfSession *self)
{
  for (guint i = self->autosaves->len; i-- > 0;)
    if (pf_autosave_get_problem (self->autosaves->pdata[i]) != NULL)
      return self->autosaves->pdata[i];
  return NULL;
}

const char *
pf_session_get_problem (PfSession *self)
{
  PfAutosave *failing = find_failing (self);

  return failing != NULL ? pf_autosave_get_problem (failing) : NULL;
}

const PfMatch *
pf_session_get_unsaved (PfSession *self)
{
  PfAutosave *failing = find_failing (self);

  return failing != NULL ? get_match (failing) : NULL;
}

static PfAutosave *
find_by_path (PfSession *self, const char *path)
{
  for (guint i = 0; i < self->autosaves->len; i++)
    if (g_str_equal (pf_autosave_get_path (self->autosaves->pdata[i]), path))
      return self->autosaves->pdata[i];
  return NULL;
}

static void
set_previous (PfSession *self, const PfMatch *match, const char *path)
{
  if (g_strcmp0 (path, self->previous_path) == 0
      && (match == NULL || pf_match_equal (match, self->previous)))
    return;

  g_clear_pointer (&self->previous, pf_match_unref);
  g_free (self->previous_path);
  self->previous = match != NULL ? pf_match_ref (match) : NULL;
  self->previous_path = g_strdup (path);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PREVIOUS]);
}

static void
on_saved (PfSession *self, const PfMatch *match, PfAutosave *autosave)
{
  if (autosave == self->open || !pf_autosave_is_saved (autosave))
    return;

  pf_autosave_stop_watching (autosave);
  g_ptr_array_remove (self->autosaves, autosave);
}

static void
set_notice (PfSession *self, const char *notice)
{
  g_free (self->notice);
  self->notice = g_strdup (notice);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NOTICE]);
}

static void
on_kept_both (PfSession *self)
{
  set_notice (self, _ ("Another program changed this match’s file. Both versions are kept: you can "
                       "compare them in History and delete the one you do not want."));
}

static void
relay_notify (PfSession *self, GParamSpec *pspec)
{
  g_object_notify (G_OBJECT (self), pspec->name);
}

/* A match that is still being saved is newer than its file, so it is taken as it is. */
static PfAutosave *
adopt (PfSession *self, const PfLoadedMatch *found)
{
  PfAutosave *autosave = find_by_path (self, found->stored.path);
  g_autoptr (PfMatchModel) model = NULL;

  if (autosave != NULL)
    return autosave;

  model = pf_match_model_new (found->match);
  autosave = pf_autosave_new (model, &found->stored, found->saved, self->recovery);
  g_signal_connect_object (autosave, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "kept-both", G_CALLBACK (on_kept_both), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (autosave, "notify", G_CALLBACK (relay_notify), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->autosaves, autosave);
  return autosave;
}

static void
switch_to (PfSession *self, PfAutosave *autosave)
{
  PfAutosave *closed = self->open;

  self->n_switches++;
  g_clear_pointer (&self->lent_path, g_free);
  if (autosave == closed)
    return;

  self->open = autosave;
  if (closed != NULL)
    {
      set_previous (self, get_match (closed), pf_autosave_get_path (closed));
      pf_autosave_verify (closed);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODEL]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
}

void
pf_session_start (PfSession *self, const PfMatch *match)
{
  g_autoptr (PfLoadedMatch) found = pf_loaded_match_new (self->library, match);

  switch_to (self, adopt (self, found));
}

void
pf_session_close (PfSession *self)
{
  switch_to (self, NULL);
}

gboolean
pf_session_flush (PfSession *self)
{
  gboolean saved = TRUE;

  /* Backwards, because one that succeeds may leave the list. */
  for (guint i = self->autosaves->len; i-- > 0;)
    saved &= pf_autosave_flush (self->autosaves->pdata[i]);
  return saved;
}

/* A file to read on a worker thread, and the caller who waits for the match to open. */
typedef struct
{
  GTask *caller;
  char *path;
  GDate today;
  guint n_switches;
  guint n_loans;
} Request;

static void
request_free (Request *request)
{
  g_free (request->path);
  g_free (request);
}

static void
run_request (PfSession *self, Request *request, GTaskThreadFunc read, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, done, request);

  request->n_switches = self->n_switches;
  request->n_loans = self->n_loans;
  g_task_set_task_data (task, request, (GDestroyNotify) request_free);
  g_task_run_in_thread (task, read);
}

static void
read_opening (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  PfSession *self = source;
  Request *request = data;

  g_task_return_pointer (task, pf_startup_state_read (self->library, self->recovery, request->path),
                         (GDestroyNotify) pf_startup_state_free);
}

static void
on_opening_read (GObject *source, GAsyncResult *result, gpointer data)
{
  PfSession *self = PF_SESSION (source);
  Request *request = data;
  g_autoptr (GTask) caller = request->caller;
  g_autoptr (PfStartupState) startup = g_task_propagate_pointer (G_TASK (result), NULL);
  const PfLoadedMatch *chosen = pf_startup_state_choose (startup, &request->today);

  for (guint i = 0; i < startup->rescued->len; i++)
    adopt (self, startup->rescued->pdata[i]);
  if (startup->newest != NULL && self->previous == NULL)
    set_previous (self, startup->newest->match, startup->newest->stored.path);
  if (chosen != NULL && request->n_switches == self->n_switches)
    switch_to (self, adopt (self, chosen));

  if (startup->error != NULL)
    {
      g_autofree char *notice = g_strdup_printf (
          /* Translators: %s is a file's name and a sentence that says what is wrong with it. */
          _ ("The latest match could not be opened, and was left as it is. %s"),
          startup->error->message);

      set_notice (self, notice);
    }
  g_task_return_boolean (caller, TRUE);
}

void
pf_session_resume_async (PfSession *self,
                         const char *last_open,
                         const GDate *today,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  Request request = { g_task_new (self, NULL, callback, data), g_strdup (last_open), *today };

  run_request (self, g_memdup2 (&request, sizeof request), read_opening, on_opening_read);
}

void
pf_session_let_go (PfSession *self, const char *path)
{
  self->n_loans++;
  pf_session_flush (self);
  if (self->open != NULL && (path == NULL || g_str_equal (path, pf_session_get_path (self))))
    {
      pf_session_close (self);
      self->lent_path = g_strdup (self->previous_path);
      pf_session_flush (self);
    }
}

static void
on_reread (GObject *source, GAsyncResult *result, gpointer data)
{
  PfSession *self = PF_SESSION (source);
  g_autoptr (PfStartupState) startup = g_task_propagate_pointer (G_TASK (result), NULL);
  const Request *request = data;
  g_autofree char *lent_path = NULL;

  if (request->n_loans != self->n_loans)
    return;

  lent_path = g_steal_pointer (&self->lent_path);
  set_previous (self, startup->newest != NULL ? startup->newest->match : NULL,
                startup->newest != NULL ? startup->newest->stored.path : NULL);
  if (lent_path == NULL || request->n_switches != self->n_switches)
    return;

  /* A match that could not be saved may have no file to read. */
  switch_to (self, startup->last_open != NULL ? adopt (self, startup->last_open)
                                              : find_by_path (self, lent_path));
}

void
pf_session_take_back (PfSession *self)
{
  Request *request = g_new0 (Request, 1);

  request->path = g_strdup (self->lent_path != NULL ? self->lent_path : "");
  run_request (self, request, read_opening, on_reread);
}

static void
read_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  PfLoadedMatch *found =
      pf_loaded_match_load (PF_SESSION (source)->library, ((Request *) data)->path, &error);

  if (found != NULL)
    g_task_return_pointer (task, found, (GDestroyNotify) pf_loaded_match_free);
  else
    g_task_return_error (task, error);
}

static void
on_file_read (GObject *source, GAsyncResult *result, gpointer data)
{
  PfSession *self = PF_SESSION (source);
  Request *request = data;
  g_autoptr (GTask) caller = request->caller;
  GError *error = NULL;
  g_autoptr (PfLoadedMatch) found = g_task_propagate_pointer (G_TASK (result), &error);

  if (found == NULL)
    {
      g_task_return_error (caller, error);
      return;
    }
  if (request->n_switches == self->n_switches)
    switch_to (self, adopt (self, found));
  g_task_return_boolean (caller, TRUE);
}

void
pf_session_open_async (PfSession *self,
                       const char *path,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) caller = g_task_new (self, NULL, callback, data);
  PfAutosave *known = find_by_path (self, path);
  Request *request;

  if (known != NULL)
    {
      switch_to (self, known);
      g_task_return_boolean (caller, TRUE);
      return;
    }

  self->n_switches++;
  request = g_new0 (Request, 1);
  request->caller = g_steal_pointer (&caller);
  request->path = g_strdup (path);
  run_request (self, request, read_file, on_file_read);
}

gboolean
pf_session_open_finish (PfSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
pf_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PfSession *self = PF_SESSION (object);

  if (id == PROP_MODEL)
    g_value_set_object (value, pf_session_get_model (self));
  else if (id == PROP_PATH)
    g_value_set_string (value, pf_session_get_path (self));
  else if (id == PROP_PROBLEM)
    g_value_set_string (value, pf_session_get_problem (self));
  else if (id == PROP_NOTICE)
    g_value_set_string (value, self->notice);
  else if (id == PROP_PREVIOUS)
    g_value_set_pointer (value, self->previous);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pf_session_finalize (GObject *object)
{
  PfSession *self = PF_SESSION (object);

  g_ptr_array_unref (self->autosaves);
  g_clear_pointer (&self->previous, pf_match_unref);
  g_free (self->previous_path);
  g_free (self->lent_path);
  g_free (self->notice);
  g_free (self->library);
  g_free (self->recovery);

  G_OBJECT_CLASS (pf_session_parent_class)->finalize (object);
}

static void
pf_session_class_init (PfSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pf_session_get_property;
  object_class->finalize = pf_session_finalize;

  properties[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, PF_TYPE_MATCH_MODEL, flags);
  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_PREVIOUS] = g_param_spec_pointer ("previous", NULL, NULL, flags);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
pf_session_init (PfSession *self)
{
  self->autosaves = g_ptr_array_new_with_free_func (g_object_unref);
}

PfSession *
pf_session_new (const char *library, const char *recovery)
{
  PfSession *self = g_object_new (PF_TYPE_SESSION, NULL);

  self->library = g_canonicalize_filename (library, NULL); /* as GIO and PfLibrary spell it */
  self->recovery = g_strdup (recovery);
  return self;
}
