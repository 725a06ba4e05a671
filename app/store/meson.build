store_lib = static_library(
  'store',
  'candidate.c',
  'edits.c',
  'exports.c',
  'glyph-set.c',
  'history.c',
  'project.c',
  'rows.c',
  'sources.c',
  gnome.compile_resources('store-resources', 'store.gresource.xml', c_name: 'gw_store'),
  dependencies: [font_dep, dependency('sqlite3', version: '>= 3.37', include_type: 'system')],
)
store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: font_dep)
