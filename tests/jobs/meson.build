foreach name : ['prompt', 'slots', 'store']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      dependencies: [jobs_dep, models_dep],
      build_by_default: false,
    ),
    protocol: 'tap',
  )
endforeach

foreach name : ['drawing', 'edits', 'retry']
  test(
    name,
    executable(
      'test-' + name,
      ['test-@0@.c'.format(name), 'workbench.c'],
      dependencies: [jobs_dep, models_dep, dependency('harfbuzz', include_type: 'system')],
      link_args: name == 'retry' ? ['-Wl,--wrap=gw_standard_judge'] : [],
      build_by_default: false,
    ),
    depends: weights,
    env: c_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

test_projects = declare_dependency(
  link_with: static_library(
    'test-projects',
    'projects.c',
    dependencies: [jobs_dep, sqlite],
    build_by_default: false,
  ),
  dependencies: [jobs_dep, sqlite],
)
foreach name : ['document', 'history', 'mishaps']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      dependencies: test_projects,
      build_by_default: false,
    ),
    env: c_environment,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
