# Each has a fuzz-NAME.c, and seeds in seeds.py.
fuzz_targets = {
  'characters': jobs_dep,
  'exif': font_dep,
  'font-tables': font_dep,
  'glyph-svg': font_dep,
  'kind': font_dep,
  'layout': font_dep,
  'outline': font_dep,
  'prompt': jobs_dep,
  'svg': font_dep,
  'ufo': font_dep,
  'weights': [models_dep, json],
  'wordpiece': models_dep,
}
foreach name, parts : fuzz_targets
  # Without the option they are only listed, so that clang-tidy finds their flags.
  build_target(
    'fuzz-' + name,
    'fuzz-@0@.c'.format(name),
    target_type: get_option('fuzz') ? 'executable' : 'static_library',
    dependencies: parts,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
