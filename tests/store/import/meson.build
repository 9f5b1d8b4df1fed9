table_support = files('table-test.c')

headless_tests += {
  'store/table-columns': files('test-columns.c') + table_support,
  'store/table-dates': files('test-dates.c'),
  'store/table-encoding': files('test-encoding.c') + table_support,
  'store/table-export': files('test-export.c') + table_support,
  'store/table-import': files('test-import.c') + table_support,
  'store/table-night': files('test-night.c') + table_support,
  'store/table-rows': files('test-rows.c') + table_support,
  'store/table-typed': files('test-typed.c') + table_support,
  'store/table-workbooks': files('test-workbooks.c') + table_support,
}

if get_option('tests') == 'all'
  test(
    'transfer-commands',
    find_program('test_commands.py'),
    env: test_env,
    depends: pinfall_cli,
    suite: 'cli',
    timeout: 120,
  )
endif
