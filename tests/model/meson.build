headless_tests += {
  'model/line-up': files('test-line-up.c'),
  'model/match-commands': files('test-match-commands.c'),
  'model/correction': files('test-correction.c') + test_edits,
  'model/lanes': files('test-lanes.c'),
  'model/repair': files('test-repair.c') + test_edits,
  'model/input': files('test-input.c'),
  'model/kill': files('test-kill.c'),
  'model/match-model': files('test-match-model.c') + test_edits,
  'model/words': files('test-words.c'),
}
