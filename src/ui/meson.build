ui_sources = files(
)

# Templates and style sheets, by their paths from here. Each becomes PF_RESOURCE_PATH "/ui/NAME",
# and the application loads every style sheet that it finds there.
ui_resources = [
]

subdir('history')
subdir('print')
subdir('transfer')

resource_entries = []
foreach path : ui_resources
  strip = path.endswith('.ui') ? ' preprocess="xml-stripblanks"' : ''
  resource_entries += '<file alias="@0@"@1@>@2@</file>'.format(path.split('/')[-1], strip, path)
endforeach
ui_sources += gnome.compile_resources(
  'ui-resources',
  configure_file(
    input: 'ui.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'PREFIX': app_path / 'ui', 'FILES': '\n    '.join(resource_entries)},
  ),
)

ui_deps = [model_dep, render_dep, gtk_dep, adw_dep]
ui_dep = declare_dependency(
  # Whole, because nothing refers to the resources by name.
  link_whole: static_library(
    'pinfall-ui',
    ui_sources,
    icon_resources,
    c_args: oldest_toolkit_api,
    dependencies: ui_deps,
  ),
  dependencies: ui_deps,
)

pinfall = executable(
  'pinfall',
  'main.c',
  c_args: oldest_toolkit_api,
  dependencies: ui_dep,
  install: true,
)
