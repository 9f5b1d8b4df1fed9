render_sources += files(
  'pf-chart-draw.c',
  'pf-chart.c',
  'pf-race-draw.c',
  'pf-race.c',
)
