core_sources += files(
  'pf-season-averages.c',
  'pf-season-edit.c',
  'pf-season-honor.c',
  'pf-season-share.c',
  'pf-season-table.c',
  'pf-season-text.c',
  'pf-season.c',
)
