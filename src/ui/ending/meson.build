ui_sources += files(
  'pf-race-view.c',
)
