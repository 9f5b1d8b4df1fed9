ui_sources = files(
  'dialogs/pf-bowler-dialog.c',
  'dialogs/pf-details-dialog.c',
  'dialogs/pf-form-dialog.c',
  'dialogs/pf-line-dialog.c',
  'dialogs/pf-preferences.c',
  'help/pf-help-window.c',
  'help/pf-shortcuts.c',
  'match/pf-celebration.c',
  'match/pf-game-tabs.c',
  'match/pf-headline.c',
  'match/pf-keys.c',
  'match/pf-match-actions.c',
  'match/pf-match-view.c',
  'match/pf-pin-deck.c',
  'match/pf-standings-view.c',
  'match/pf-status-bar.c',
  'pf-application.c',
  'pf-errand.c',
  'pf-style.c',
  'pf-toast.c',
  'scoreboard/pf-board.c',
  'scoreboard/pf-monitors.c',
  'scoreboard/pf-scoreboard.c',
  'sheet/pf-bowler-menu.c',
  'sheet/pf-columns.c',
  'sheet/pf-fit-label.c',
  'sheet/pf-frame-view.c',
  'sheet/pf-line-view.c',
  'sheet/pf-paint.c',
  'sheet/pf-pin-row.c',
  'sheet/pf-sheet-view.c',
  'start/pf-match-options.c',
  'start/pf-start-page.c',
  'window/pf-window-files.c',
  'window/pf-window.c',
)

# Files to build in, by their paths from here. Each becomes PF_RESOURCE_PATH "/ui/NAME",
# and the application loads every style sheet that it finds there.
ui_resources = [
  '../../docs/quick-start.zh_CN.md',
  '../../docs/quick-start.zh_TW.md',
  '../../docs/rules.md',
  '../../docs/spreadsheets.md',
  '../../docs/using.md',
  'bowler-colors.in',
  'dialogs/pf-bowler-dialog.ui',
  'dialogs/pf-details-dialog.ui',
  'dialogs/pf-form-dialog.ui',
  'dialogs/pf-line-dialog.ui',
  'dialogs/pf-preferences.ui',
  'help/pf-help-window.ui',
  'icons/pf-edit-symbolic.svg',
  'icons/pf-print-symbolic.svg',
  'icons/pf-redo-symbolic.svg',
  'icons/pf-scoreboard-symbolic.svg',
  'icons/pf-undo-symbolic.svg',
  'match/match.css',
  'match/pf-match-view.ui',
  'match/pf-pin-deck.ui',
  'match/pf-status-bar.ui',
  'scoreboard/pf-scoreboard.ui',
  'sheet/sheet.css',
  'start/pf-match-options.ui',
  'start/pf-start-page.ui',
  'style.css',
  'window/pf-window.ui',
]

subdir('compat')
subdir('history')
subdir('print')
subdir('transfer')

resource_entries = []
foreach path : ui_resources
  strip = path.endswith('.ui') ? ' preprocess="xml-stripblanks"' : ''
  alias = (path.endswith('.svg') ? 'scalable/actions/' : '') + path.split('/')[-1]
  resource_entries += f'<file alias="@alias@"@strip@>@path@</file>'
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
    link_with: compat_lib,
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
