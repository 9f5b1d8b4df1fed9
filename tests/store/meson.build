headless_tests += {
  'store/folder': files('test-folder.c'),
  'store/format': files('test-format.c') + test_edits,
  'store/json': files('test-json.c'),
  'store/limits': files('test-limits.c'),
}

if get_option('tests') == 'all'
  write_matches = executable(
    'write-matches',
    'write-matches.c',
    test_edits,
    c_args: oldest_api,
    dependencies: [store_dep, support_dep],
  )
  test(
    'match-schema',
    find_program('env'),
    args: ['/usr/bin/python3', files('test_schema.py')],
    env: {'PINFALL_WRITE_MATCHES': write_matches.full_path()},
    depends: write_matches,
    suite: 'project',
  )
endif
