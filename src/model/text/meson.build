model_sources += files(
  'pf-commentary.c',
  'pf-correction-text.c',
  'pf-screen-text.c',
)
