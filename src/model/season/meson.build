model_sources += files(
  'pf-season-changes.c',
  'pf-season-keeper.c',
)
