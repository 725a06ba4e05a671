test_scenes = declare_dependency(sources: 'scenes.c', dependencies: font_dep)
executable('survey-framing', 'survey-framing.c', dependencies: test_scenes, build_by_default: false)
c_tests += {
  'frame': [files('test-framing.c'), test_scenes],
  'recognise': [files('test-recognise.c'), test_scenes],
}
program_tests += ['framing']
