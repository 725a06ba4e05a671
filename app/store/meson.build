# Undo is built on the session extension, which SQLite's header declares only on request.
sqlite = declare_dependency(
  compile_args: '-DSQLITE_ENABLE_SESSION',
  dependencies: dependency('sqlite3', version: '>= 3.37', include_type: 'system'),
)
assert(
  cc.has_function('sqlite3session_create', dependencies: sqlite),
  'SQLite must be built with SQLITE_ENABLE_SESSION and SQLITE_ENABLE_PREUPDATE_HOOK',
)

store_lib = static_library(
  'store',
  'candidate.c',
  'edits.c',
  'exports.c',
  'glyph-set.c',
  'history.c',
  'load-set.c',
  'project-error.c',
  'project-file.c',
  'project.c',
  'rows.c',
  'settings.c',
  'snapshot.c',
  'sources.c',
  'step.c',
  'thumbnail.c',
  'undo.c',
  'working-copy.c',
  gnome.compile_resources('store-resources', 'store.gresource.xml', c_name: 'gw_store'),
  dependencies: [font_dep, sqlite, dependency('zlib', include_type: 'system')],
)
store_dep = declare_dependency(link_with: store_lib, include_directories: '.', dependencies: font_dep)
