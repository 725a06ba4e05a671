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

# The review's editing needs no display, and is tested without one.
draft_dep = declare_dependency(
  link_with: static_library(
    'draft',
    'draft-edits.c',
    'draft-selection.c',
    'draft.c',
    'thinnest-column.c',
    dependencies: jobs_dep,
  ),
  include_directories: '.',
  dependencies: jobs_dep,
)

ui_sources = files(
  'audition.c',
  'box-editor-keys.c',
  'box-editor-paint.c',
  'box-editor-pointer.c',
  'box-editor.c',
  'candidate-row.c',
  'chip-entry.c',
  'desk.c',
  'dialogs.c',
  'export-dialog.c',
  'keyword-bar.c',
  'picture-view.c',
  'review-dialog.c',
  'review-page.c',
  'set-menu.c',
  'suggestions.c',
  'transfer.c',
  'ui.c',
  'window-actions.c',
  'window-candidates.c',
  'window-characters.c',
  'window-drops.c',
  'window-export.c',
  'window-review.c',
  'window.c',
  'worker-drawing.c',
  'worker-export.c',
  'worker-files.c',
  'worker-sources.c',
  'worker-tasks.c',
  'worker.c',
)
subdir('grid')
subdir('inspector')
subdir('proof')

ui_base = declare_dependency(
  include_directories: ['.', 'grid', 'inspector', 'proof'],
  compile_args: '-DGW_RESOURCE_PATH="/@0@"'.format(app_id.replace('.', '/')),
  dependencies: [draft_dep, adwaita],
)

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, dependencies: ui_base),
  dependencies: ui_base,
)

application = executable('glyphwright', 'main.c', dependencies: ui_dep, install: true)
