render_sources += files(
  'pf-chart-draw.c',
  'pf-chart.c',
)
