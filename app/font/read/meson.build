font_sources += files(
  'decode-jpeg.c',
  'decode-png.c',
  'exif.c',
  'pixels.c',
  'png-decode.c',
  'refusal.c',
  'scene.c',
)
font_libraries += dependency('libjpeg', include_type: 'system')
