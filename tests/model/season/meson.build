headless_tests += {'model/season-night': files('../library/fixture.c', 'test-night.c')}
