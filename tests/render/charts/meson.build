headless_tests += {
  'render/charts': files('test-charts.c'),
  'render/palette': files('test-palette.c'),
  'render/race': files('test-race.c') + test_edits,
}
