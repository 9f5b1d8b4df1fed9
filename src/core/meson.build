core_sources = files(
  'pf-award-claims.c',
  'pf-award-words.c',
  'pf-awards.c',
  'pf-bowler.c',
  'pf-date.c',
  'pf-edit-balls.c',
  'pf-edit-line-up.c',
  'pf-error.c',
  'pf-explain.c',
  'pf-frame.c',
  'pf-i18n.c',
  'pf-leave.c',
  'pf-line.c',
  'pf-mark.c',
  'pf-match.c',
  'pf-need-words.c',
  'pf-need.c',
  'pf-notation-words.c',
  'pf-notation.c',
  'pf-rack.c',
  'pf-rename.c',
  'pf-repair.c',
  'pf-result.c',
  'pf-rules.c',
  'pf-score.c',
  'pf-tags.c',
  'pf-tally.c',
  'pf-text.c',
  'pf-turn.c',
  'pf-versions.c',
)

subdir('season')
subdir('stats')

core_dep = declare_dependency(
  link_with: static_library(
    'pinfall-core',
    core_sources,
    c_args: oldest_api,
    include_directories: src_inc,
    dependencies: [glib_dep, math_dep],
  ),
  include_directories: src_inc,
  dependencies: [glib_dep, math_dep],
)
