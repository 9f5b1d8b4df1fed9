model_sources += files(
  'pf-correction.c',
  'pf-cursor.c',
  'pf-input-navigation.c',
  'pf-input.c',
  'pf-key-layout.c',
  'pf-line-up.c',
  'pf-match-commands-order.c',
  'pf-match-commands.c',
  'pf-match-model-changes.c',
  'pf-match-model.c',
  'pf-slips.c',
  'pf-undo-stack.c',
)
