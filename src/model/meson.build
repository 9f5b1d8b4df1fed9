model_sources = []

subdir('library')
subdir('match')
subdir('season')
subdir('start')
subdir('text')

model_deps = [core_dep, store_dep, gio_dep]
model_dep = declare_dependency(
  link_with: static_library(
    'pinfall-model',
    model_sources,
    c_args: oldest_api,
    dependencies: model_deps,
  ),
  dependencies: model_deps,
)
