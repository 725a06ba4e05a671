font_lib = static_library(
  'font',
  'face.c',
  'field.c',
  'font-error.c',
  'glyph.c',
  'outline.c',
  'raster.c',
  'skeleton.c',
  dependencies: [
    gio,
    cairo,
    libm,
    dependency('fontconfig', include_type: 'system'),
    dependency('freetype2', include_type: 'system'),
  ],
)
font_dep = declare_dependency(
  link_with: font_lib,
  include_directories: '.',
  dependencies: [gio, cairo, libm],
)
