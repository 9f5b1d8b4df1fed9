core_sources += files(
  'pf-bests.c',
  'pf-summary.c',
)
