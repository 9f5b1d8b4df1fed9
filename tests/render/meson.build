headless_tests += {'render/manual': files('test-manual.c')}
