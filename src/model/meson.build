model_sources = files(
  'pf-autosave.c',
  'pf-captions.c',
  'pf-commentary.c',
  'pf-cursor.c',
  'pf-forms.c',
  'pf-input.c',
  'pf-line-up.c',
  'pf-match-model.c',
  'pf-opening.c',
  'pf-session.c',
)

subdir('library')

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
