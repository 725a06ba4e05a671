adwaita = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)

application = executable(
  'glyphwright',
  'audition.c',
  'candidate-row.c',
  'cell.c',
  'chip-entry.c',
  'dialogs.c',
  'keyword-bar.c',
  'main.c',
  'proof.c',
  'sheet.c',
  'suggestions.c',
  'tile.c',
  'variations.c',
  'window-actions.c',
  'window-candidates.c',
  'window.c',
  'worker-drawing.c',
  'worker-files.c',
  'worker.c',
  ui_resources,
  c_args: '-DGW_RESOURCE_PATH="/@0@"'.format(app_id.replace('.', '/')),
  dependencies: [jobs_dep, adwaita],
  install: true,
)
