model_sources += files(
  'pf-entry-list.c',
  'pf-entry.c',
  'pf-job.c',
  'pf-library-queries.c',
  'pf-library.c',
  'pf-rename.c',
  'pf-search.c',
  'pf-trash.c',
)
