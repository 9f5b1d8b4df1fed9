app_path = '/' + app_id.replace('.', '/')
names = {'APP_ID': app_id, 'APP_PATH': app_path, 'VERSION': meson.project_version()}
datadir = get_option('datadir')

subdir('icons')

schema = configure_file(
  input: 'pinfall.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# The uninstalled program finds this through GSETTINGS_SCHEMA_DIR.
schema_dir = meson.current_build_dir()
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir})
