headless_tests += {'cli/commands': files('test-commands.c')}

if get_option('tests') == 'all'
  foreach name : ['promises', 'terminal']
    test(
      name,
      find_program('env'),
      args: ['/usr/bin/python3', files('test_@0@.py'.format(name))],
      env: test_env,
      depends: pinfall_cli,
      suite: 'cli',
      timeout: 120,
    )
  endforeach
endif

if is_variable('read_back_dep')
  test(
    'one-result',
    executable(
      'test-one-result',
      'test-one-result.c',
      test_edits,
      c_args: oldest_api,
      dependencies: [read_back_dep, model_dep],
    ),
    env: test_env,
    depends: pinfall_cli,
    suite: 'cli',
    timeout: 120,
  )
endif
