ui_sources += files(
  'pf-ending-pieces.c',
  'pf-ending-view.c',
  'pf-scene.c',
  'pf-texture.c',
)
ui_resources += [
  'ending/pf-ending-view.ui',
]
