ui_sources += files(
  'pf-bowler-view.c',
  'pf-bowlers-page.c',
  'pf-chart-view.c',
  'pf-entry-row.c',
  'pf-family-view.c',
  'pf-history-page.c',
  'pf-library-page.c',
  'pf-rename-dialog.c',
  'pf-tile.c',
)
ui_resources += [
  'history/history.css',
  'history/pf-bowler-view.ui',
  'history/pf-bowlers-page.ui',
  'history/pf-entry-row.ui',
  'history/pf-family-view.ui',
  'history/pf-history-page.ui',
  'history/pf-rename-dialog.ui',
]
