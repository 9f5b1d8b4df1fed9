/* The library's work on the disk, which is done one job at a time and in order. Private to this
 * folder. */

#pragma once

#include "model/library/pf-library.h"

typedef struct _PfJob PfJob;

struct _PfJob
{
  /* Each step may be NULL. @begin and @end run on the main thread, with no other job under way, and
   * @run on a worker. By @end, which frees @data, the library has taken in the files of @paths. */
  void (*begin) (PfJob *self);
  void (*run) (PfJob *self);
  void (*end) (PfJob *self);
  gpointer data;

  /* Set up by the library. */
  PfLibrary *library;
  const char *folder;
  GPtrArray *paths; /* to read afterwards; a step adds those that it touches */
  GError *error;
  int progress; /* in thousandths; set it atomically */
};

/* Queues a job with the steps and data of @job. */
void pf_library_add_job (PfLibrary *self, PfJob job);
