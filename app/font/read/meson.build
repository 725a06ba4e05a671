font_sources += files(
  'css-variables.c',
  'decode-jpeg.c',
  'decode-pixbuf.c',
  'decode-png.c',
  'drawing.c',
  'exif.c',
  'inflate.c',
  'kind.c',
  'open-pdf.c',
  'open-svg.c',
  'pdf-limits.c',
  'pixels.c',
  'png-decode.c',
  'refusal.c',
  'scene.c',
)
font_libraries += [
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  dependency('libjpeg', include_type: 'system'),
  dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system'),
  dependency('poppler-glib', version: '>= 0.82', include_type: 'system'),
]
