ui_sources += files(
  'pf-chart-view.c',
  'pf-race-view.c',
  'pf-tile.c',
)
