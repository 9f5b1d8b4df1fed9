ui_sources += files(
  'pf-help-window.c',
  'pf-manual.c',
  'pf-shortcuts.c',
)
ui_resources += [
  '../../docs/quick-start.zh_CN.md',
  '../../docs/quick-start.zh_TW.md',
  '../../docs/rules.md',
  '../../docs/spreadsheets.md',
  '../../docs/using.md',
  'help/pf-help-window.ui',
]
