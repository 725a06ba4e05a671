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
