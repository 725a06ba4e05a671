test_scenes = declare_dependency(sources: 'scenes.c', dependencies: font_dep)
executable('survey-framing', 'survey-framing.c', dependencies: test_scenes, build_by_default: false)
