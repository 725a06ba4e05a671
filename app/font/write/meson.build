font_sources += files(
  'description.c',
  'glyph-order.c',
  'layout-kern.c',
  'layout.c',
  'lookups.c',
  'marks.c',
  'sfnt-cmap.c',
  'sfnt-glyf.c',
  'sfnt-name.c',
  'sfnt-tables.c',
  'ttf.c',
)
