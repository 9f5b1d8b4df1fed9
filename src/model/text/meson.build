model_sources += files(
  'pf-commentary.c',
  'pf-screen-text.c',
)
