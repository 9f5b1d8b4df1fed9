headless_tests += {
  'core/bests': files('test-bests.c'),
  'core/stats': files('test-stats.c'),
}
