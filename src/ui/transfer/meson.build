ui_sources += files(
  'pf-arrival-row.c',
  'pf-import-dialog.c',
  'pf-transfer-job.c',
  'pf-transfer.c',
)
ui_resources += ['transfer/pf-import-dialog.ui']
