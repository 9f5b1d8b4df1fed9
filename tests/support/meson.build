support_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    'pf-test-disk.c',
    'pf-test.c',
    c_args: oldest_api,
    include_directories: include_directories('..'),
    dependencies: [core_dep, gio_dep],
  ),
  include_directories: include_directories('..'),
  dependencies: [core_dep, gio_dep],
)
