ui_sources += files(
  'pf-bowler-menu.c',
  'pf-columns.c',
  'pf-fit-label.c',
  'pf-frame-view.c',
  'pf-line-view.c',
  'pf-paint.c',
  'pf-pin-row.c',
  'pf-sheet-view.c',
)
ui_resources += [
  'sheet/sheet.css',
]
