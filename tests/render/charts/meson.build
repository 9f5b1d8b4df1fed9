headless_tests += {
  'render/charts': files('test-charts.c'),
  'render/palette': files('test-palette.c'),
}
