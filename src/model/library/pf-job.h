/* The library's work on the disk. A job is made on the main thread, run on a worker, and handed
 * back with what it found; it shares nothing with the library meanwhile. Private to the library. */

#pragma once

#include <gio/gio.h>

typedef enum
{
  PF_JOB_PREPARE, /* makes the folder, since GIO can only poll for one that is missing */
  PF_JOB_LIST,    /* fills @listed */
  PF_JOB_READ,    /* only reads @paths */
  PF_JOB_DELETE,  /* the file @subject */
  PF_JOB_RESTORE, /* likewise */
  PF_JOB_RENAME,  /* the bowler @subject, to @new_name */
} PfJobKind;

typedef struct
{
  PfJobKind kind;
  char *folder;
  char *subject;
  char *new_name;
  GTask *caller; /* waits for @outcome, or NULL */

  int progress; /* in thousandths; read it atomically */
  char *outcome;
  GError *error;
  GPtrArray *listed;  /* paths, newest first */
  GPtrArray *paths;   /* to read once the rest is done; a job adds those that it touches */
  GPtrArray *entries; /* for each of @paths, a PfLibraryItem, or NULL if it does not exist */
} PfJob;

PfJob *pf_job_new (PfJobKind kind, const char *folder);

void pf_job_free (PfJob *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PfJob, pf_job_free)

/* Blocks. */
void pf_job_run (PfJob *self);
