make_library = executable(
  'make-library',
  '../../tools/make-library.c',
  c_args: oldest_api,
  dependencies: store_dep,
)
