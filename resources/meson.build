ui_resources = gnome.compile_resources(
  'ui-resources',
  'glyphwright.gresource.xml',
  source_dir: ['.', '../app/ui'],
)

datadir = get_option('datadir')

# Each ending, with the file's syntax and its folder.
description_kinds = {
  'desktop': ['desktop', 'applications'],
  'metainfo.xml': ['xml', 'metainfo'],
  'mime.xml': ['xml', 'mime/packages'],
}
descriptions = []
foreach ending, kind : description_kinds
  descriptions += i18n.merge_file(
    input: '@0@.@1@.in'.format(app_id, ending),
    output: '@0@.@1@'.format(app_id, ending),
    type: kind[0],
    po_dir: '../po',
    install: true,
    install_dir: datadir / kind[1],
  )
endforeach

install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

# The caches are a convenience, so a missing tool is no error.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
