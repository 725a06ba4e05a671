cli = executable(
  'glyphwright-cli',
  'bench-jobs.c',
  'command-bench.c',
  'command-devices.c',
  'command-export.c',
  'command-generate.c',
  'fonts.c',
  'keyword-options.c',
  'main.c',
  'outputs.c',
  'sliders.c',
  dependencies: [jobs_dep, json],
  install: true,
)

fields_tool = executable('glyphwright-fields', 'fields.c', dependencies: font_dep)
