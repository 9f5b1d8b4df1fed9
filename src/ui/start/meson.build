ui_sources += files(
  'pf-match-options.c',
  'pf-start-page.c',
)
ui_resources += [
  'start/pf-match-options.ui',
  'start/pf-start-page.ui',
]
