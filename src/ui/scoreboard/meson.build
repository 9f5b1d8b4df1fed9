ui_sources += files(
  'pf-board.c',
  'pf-monitors.c',
  'pf-ranking-view.c',
  'pf-scoreboard.c',
)
ui_resources += [
  'scoreboard/pf-scoreboard.ui',
]
