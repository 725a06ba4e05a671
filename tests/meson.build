test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GLYPHWRIGHT_WEIGHTS': meson.project_build_root() / 'models/weights',
  'VK_INSTANCE_LAYERS': 'VK_LAYER_KHRONOS_validation',
  'VK_LAYER_SETTINGS_PATH': meson.current_source_dir(),
}

test_devices = declare_dependency(sources: 'gpu/devices.c', include_directories: 'gpu')

c_tests = {
  'operations': [['gpu/test-operations.c', 'gpu/reference.c'], [gpu_dep, test_devices]],
  'plan': ['gpu/test-plan.c', gpu_dep],
  'dafont': ['models/test-dafont.c', [models_dep, test_devices]],
}

foreach name, parts : c_tests
  test(
    name,
    executable('test-' + name, parts[0], dependencies: [parts[1], libm]),
    depends: weights,
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
