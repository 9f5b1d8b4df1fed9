ui_sources += files(
  'pf-help-window.c',
  'pf-manual.c',
  'pf-shortcuts.c',
)
ui_resources += [
  '../../docs/rules.md',
  '../../docs/spreadsheets.md',
  '../../docs/using.md',
  '../../docs/using.zh_CN.md',
  '../../docs/using.zh_TW.md',
  'help/pf-help-window.ui',
]
