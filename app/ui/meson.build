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
  'application.c',
  'box-editor-keys.c',
  'box-editor-paint.c',
  'box-editor-pointer.c',
  'box-editor.c',
  'dialogs.c',
  'file-chooser.c',
  'picture-view.c',
  'review-dialog.c',
  'review-page.c',
  'transfer.c',
  'ui.c',
)
ui_folders = ['desk', 'grid', 'inspector', 'keywords', 'proof', 'window']
foreach folder : ui_folders
  subdir(folder)
endforeach

ui_base = declare_dependency(
  include_directories: ['.'] + ui_folders,
  compile_args: '-DGW_RESOURCE_PATH="/@0@"'.format(app_id.replace('.', '/')),
  dependencies: [
    draft_dep,
    adwaita,
    json,
    dependency('fontconfig', include_type: 'system'),
    dependency('pangoft2', include_type: 'system'),
  ],
)

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, dependencies: ui_base),
  dependencies: ui_base,
)

application = executable('glyphwright', 'main.c', dependencies: ui_dep, install: true)
