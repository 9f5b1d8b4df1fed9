ui_sources += files(
  'pf-season-bar.c',
  'pf-season-dialog.c',
  'pf-season-grid.c',
  'pf-season-view.c',
)
ui_resources += [
  'season/pf-season-bar.ui',
  'season/pf-season-dialog.ui',
  'season/pf-season-view.ui',
  'season/season.css',
]
