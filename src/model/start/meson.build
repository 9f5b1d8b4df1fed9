model_sources += files(
  'pf-deal.c',
  'pf-handicaps.c',
  'pf-line-up-object.c',
  'pf-line-up-season.c',
  'pf-line-up-sharing.c',
  'pf-name-list.c',
  'pf-recent.c',
)
