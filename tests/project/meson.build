# Tests of the project as a whole. Their tools are looked up through env when a test runs, so that a
# missing one fails its test and not a packager's build.

if get_option('tests') != 'all'
  subdir_done()
endif

env = find_program('env')

test('layers', env, args: ['/usr/bin/python3', files('test_layers.py')], suite: 'project')
