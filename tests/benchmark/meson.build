# docs/performance.md has the method and the figures.

if get_option('tests') != 'all'
  subdir_done()
endif

baseline = executable(
  'baseline',
  'baseline.c',
  'probe.c',
  c_args: oldest_toolkit_api,
  dependencies: adw_dep,
)
probed_pinfall = executable(
  'probed-pinfall',
  'probed-pinfall.c',
  'probe.c',
  c_args: oldest_toolkit_api,
  dependencies: ui_dep,
  build_by_default: false,
)

benchmark(
  'speed',
  with_desktop,
  args: ['/usr/bin/python3', files('speed.py'), baseline, probed_pinfall, make_library],
  env: desktop_variables,
  depends: desktop_needs,
  timeout: 1200,
  verbose: true,
)
