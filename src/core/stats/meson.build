core_sources += files(
  'pf-bests.c',
  'pf-figure.c',
  'pf-period.c',
  'pf-handicap.c',
  'pf-stats.c',
  'pf-summary-text.c',
  'pf-summary.c',
)
