font_sources += files(
  'adjust.c',
  'brush.c',
  'doubt.c',
  'edit.c',
  'glyph-svg.c',
  'rekern.c',
  'respace.c',
  'svg-shapes.c',
)
