model_sources += files(
  'pf-cursor.c',
  'pf-input.c',
  'pf-line-up.c',
  'pf-match-commands.c',
  'pf-match-model.c',
)
