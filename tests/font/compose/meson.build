c_tests += {
  'charset': [files('test-charset.c'), font_dep],
  'compose': [files('test-compose.c'), [font_dep, font_libraries]],
}
program_tests += 'coverage'
