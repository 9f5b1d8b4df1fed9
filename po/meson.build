# build-aux/update-translations keeps POTFILES and the .po files in step with the sources.
catalogs = i18n.gettext(meson.project_name(), preset: 'glib')[0]

# The uninstalled programs find the catalogs through PINFALL_LOCALEDIR.
catalog_dir = meson.current_build_dir()

subdir('locales')
