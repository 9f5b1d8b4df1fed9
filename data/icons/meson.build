foreach folder, suffix : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data(
    'pinfall' + suffix,
    rename: app_id + suffix,
    install_dir: datadir / 'icons' / 'hicolor' / folder / 'apps',
  )
endforeach

# Linked into the program, so that it has its icon before it is installed.
icon_resources = gnome.compile_resources(
  'pf-icon-resources',
  configure_file(input: 'icons.gresource.xml.in', output: '@BASENAME@', configuration: names),
  c_name: 'pf_icon',
)
