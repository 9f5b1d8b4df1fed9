ui_sources += files(
  'pf-import-dialog.c',
  'pf-preview.c',
  'pf-transfer.c',
)
ui_resources += [
  'transfer/pf-import-dialog.ui',
  'transfer/transfer.css',
]
