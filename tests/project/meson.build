# Tests of the project as a whole. Their tools are looked up through env when a test runs, so that a
# missing one fails its test and not a packager's build.

if get_option('tests') != 'all'
  subdir_done()
endif

system_python = '/usr/bin/python3'

foreach name, command : {
  'desktop-file': ['desktop-file-validate', translated_data['desktop']],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', schema_dir],
  'metadata': [system_python, files('test_metadata.py')],
  'layers': [system_python, files('test_layers.py')],
}
  test(
    name,
    find_program('env'),
    args: command,
    env: {
      'PINFALL_APP_ID': app_id,
      'PINFALL_DATA': schema_dir,
      'PINFALL_VERSION': meson.project_version(),
    },
    depends: [translated_data['desktop'], translated_data['metainfo'], translated_data['mime']],
    suite: 'project',
  )
endforeach
