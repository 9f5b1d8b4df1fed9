ui_sources += files(
  'pf-celebration.c',
  'pf-game-tabs.c',
  'pf-headline.c',
  'pf-keys.c',
  'pf-match-actions.c',
  'pf-match-view.c',
  'pf-pin-deck.c',
  'pf-standings-view.c',
  'pf-status-bar.c',
)
ui_resources += [
  'match/match.css',
  'match/pf-match-view.ui',
  'match/pf-pin-deck.ui',
  'match/pf-status-bar.ui',
]
