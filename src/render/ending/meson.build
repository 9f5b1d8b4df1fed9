render_sources += files(
  'pf-brush.c',
  'pf-ending-draw.c',
  'pf-ending.c',
  'pf-podium.c',
  'pf-sprite.c',
)
