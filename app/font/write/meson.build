font_sources += files(
  'sfnt-cmap.c',
  'sfnt-glyf.c',
  'sfnt-name.c',
  'ttf.c',
)
