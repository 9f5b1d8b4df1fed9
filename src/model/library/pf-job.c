#include "model/library/pf-job.h"

#include "model/library/pf-library-item.h"
#include "store/pf-file.h"
#include "store/pf-rename.h"
#include "store/pf-trash.h"

static void
release_entry (gpointer entry)
{
  g_clear_object (&entry);
}

PfJob *
pf_job_new (PfJobKind kind, const char *folder)
{
  PfJob *self = g_new0 (PfJob, 1);

  self->kind = kind;
  self->folder = g_strdup (folder);
  self->listed = g_ptr_array_new_with_free_func (g_free);
  self->paths = g_ptr_array_new_with_free_func (g_free);
  self->entries = g_ptr_array_new_with_free_func (release_entry);
  return self;
}

void
pf_job_free (PfJob *self)
{
  g_free (self->folder);
  g_free (self->subject);
  g_free (self->new_name);
  g_free (self->outcome);
  g_clear_object (&self->caller);
  g_clear_error (&self->error);
  g_ptr_array_unref (self->listed);
  g_ptr_array_unref (self->paths);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

static void
report_progress (double fraction, gpointer user_data)
{
  g_atomic_int_set (&((PfJob *) user_data)->progress, (int) (fraction * 1000));
}

static void
run_move (PfJob *self, char *(*move) (const char *, const char *, GError **) )
{
  self->outcome = move (self->folder, self->subject, &self->error);
  g_ptr_array_add (self->paths, g_strdup (self->subject));
  if (self->outcome != NULL)
    g_ptr_array_add (self->paths, g_strdup (self->outcome));
}

static void
read_paths (PfJob *self)
{
  g_autofree char *trash = pf_trash_dup_folder (self->folder);

  for (guint i = 0; i < self->paths->len; i++)
    {
      g_autofree char *parent = g_path_get_dirname (self->paths->pdata[i]);

      g_ptr_array_add (self->entries,
                       pf_library_item_read (self->paths->pdata[i], g_str_equal (parent, trash)));
    }
}

void
pf_job_run (PfJob *self)
{
  if (self->kind == PF_JOB_PREPARE)
    pf_file_make_folder (self->folder, NULL);
  else if (self->kind == PF_JOB_LIST)
    pf_trash_list_all (self->folder, self->listed, NULL, &self->error);
  else if (self->kind == PF_JOB_DELETE)
    run_move (self, pf_trash_put);
  else if (self->kind == PF_JOB_RESTORE)
    run_move (self, pf_trash_restore);
  else if (self->kind == PF_JOB_RENAME
           && pf_rename_bowler (self->folder, self->subject, self->new_name, self->paths,
                                report_progress, self, &self->error))
    self->outcome = g_strdup (pf_name_tidy (self->new_name, NULL));
  read_paths (self);
}
