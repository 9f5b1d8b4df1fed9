headless_tests += {'core/season': files('test-season.c')}
