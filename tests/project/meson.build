# Tests of the project as a whole. Their tools are looked up through env when a test runs, so that a
# missing one fails its test and not a packager's build.

if get_option('tests') != 'all'
  subdir_done()
endif

system_python = '/usr/bin/python3'
needs = [pinfall, pinfall_cli]
foreach kind, file : translated_data
  needs += file
endforeach

foreach name, command : {
  'desktop-file': ['desktop-file-validate', translated_data['desktop']],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', schema_dir],
  'metadata': [system_python, files('test_metadata.py')],
  'command-docs': [system_python, files('test_command_docs.py')],
  'translations': [meson.project_source_root() / 'build-aux' / 'update-translations', '--check'],
  'chinese': [system_python, files('test_chinese.py')],
  'scripts': [system_python, files('test_scripts.py')],
  'layers': [system_python, files('test_layers.py')],
}
  test(
    name,
    find_program('env'),
    args: command,
    env: {
      'PINFALL': pinfall.full_path(),
      'PINFALL_APP_ID': app_id,
      'PINFALL_CLI': pinfall_cli.full_path(),
      'PINFALL_DATA': schema_dir,
      'PINFALL_VERSION': meson.project_version(),
    },
    depends: needs,
    suite: 'project',
  )
endforeach
