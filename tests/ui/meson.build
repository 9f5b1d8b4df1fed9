if get_option('tests') == 'all'
  test(
    'leaks',
    with_desktop,
    args: executable(
      'test-leaks',
      'test-leaks.c',
      c_args: oldest_toolkit_api,
      dependencies: [ui_dep, support_dep],
    ),
    env: test_env + {'GSETTINGS_SCHEMA_DIR': schema_dir, 'GSETTINGS_BACKEND': 'memory'},
    depends: compiled_schema,
    suite: 'window',
    timeout: 300,
  )
endif
