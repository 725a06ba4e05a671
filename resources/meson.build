ui_resources = gnome.compile_resources(
  'ui-resources',
  'glyphwright.gresource.xml',
  source_dir: ['.', '../app/ui'],
)

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
install_data(app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
