ui_sources += files(
  'bearings.c',
  'canvas-input.c',
  'canvas-paint.c',
  'canvas.c',
  'character.c',
  'choices.c',
  'company.c',
  'easel-edits.c',
  'easel.c',
  'editor.c',
  'glyph-actions.c',
  'glyph-export.c',
  'glyph-import.c',
  'glyph-verbs.c',
  'inspector.c',
  'studio.c',
)
ui_sources += gnome.compile_resources(
  'inspector-resources',
  'inspector.gresource.xml',
  c_name: 'gw_inspector',
)
