ui_sources += files(
  'pf-entrant-row.c',
  'pf-match-options.c',
  'pf-recent-view.c',
  'pf-start-page.c',
)
ui_resources += [
  'start/pf-entrant-row.ui',
  'start/pf-match-options.ui',
  'start/pf-start-page.ui',
  'start/start.css',
]
