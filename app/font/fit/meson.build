font_sources += files(
  'bearing-coefficients.c',
  'bearings.c',
  'classes.c',
  'kern.c',
  'kerning.c',
  'pair-coefficients.c',
  'pair.c',
  'profile.c',
  'regression.c',
  'spacing.c',
)
