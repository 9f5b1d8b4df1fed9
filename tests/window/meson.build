# Every test_*.py here is a unittest program that drives the real window; see driver.py.
# Meson looks for new ones when it reconfigures.

desktop_variables = {
  'PINFALL': pinfall.full_path(),
  'PINFALL_APP_ID': app_id,
  'PINFALL_CLI': pinfall_cli.full_path(),
  'PINFALL_LOCALEDIR': catalog_dir,
  'PINFALL_TEST_LOCALES': test_locale_dir,
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'PYTHONPATH': meson.current_source_dir(),
}
meson.add_devenv(desktop_variables)

if get_option('tests') != 'all'
  subdir_done()
endif

with_desktop = find_program('with-desktop')
desktop_needs = [pinfall, pinfall_cli, compiled_schema, catalogs, test_locales]
alias_target('window-test-needs', desktop_needs)

listing = run_command('find', meson.current_source_dir(), '-name', 'test_*.py', check: true)
foreach script : listing.stdout().strip().split('\n')
  if script != ''
    test(
      import('fs').stem(script).substring(5),
      with_desktop,
      # The distribution's own interpreter is the one that has pyatspi.
      args: ['/usr/bin/python3', script],
      env: desktop_variables,
      depends: desktop_needs,
      suite: 'window',
      priority: 1,
      timeout: 300,
    )
  endif
endforeach
