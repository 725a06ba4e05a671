c_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GLYPHWRIGHT_WEIGHTS': meson.project_build_root() / 'models/weights',
  'VK_INSTANCE_LAYERS': 'VK_LAYER_KHRONOS_validation',
  'VK_LAYER_SETTINGS_PATH': meson.current_source_dir(),
}

test_devices = declare_dependency(sources: 'gpu/devices.c', include_directories: 'gpu')
test_models = declare_dependency(
  sources: ['models/expected.c', 'models/scratch.c'],
  dependencies: [models_dep, test_devices],
)
failing_vulkan = declare_dependency(
  link_args: [
    '-Wl,--wrap=vkAllocateMemory',
    '-Wl,--wrap=vkCmdCopyBuffer',
    '-Wl,--wrap=vkCmdDispatch',
    '-Wl,--wrap=vkCreateBuffer',
    '-Wl,--wrap=vkEnumeratePhysicalDevices',
    '-Wl,--wrap=vkGetPhysicalDeviceFeatures',
    '-Wl,--wrap=vkMapMemory',
    '-Wl,--wrap=vkQueueSubmit',
    '-Wl,--wrap=vkResetFences',
  ],
  dependencies: vulkan,
)

c_tests = {
  'bert': ['models/test-bert.c', test_models],
  'dafont': ['models/test-dafont.c', test_models],
  'draft': ['ui/test-draft.c', draft_dep],
  'grifdm': ['models/test-grifdm.c', test_models],
  'impressions': ['models/test-impressions.c', test_models],
  'listing': [['ui/test-listing.c', listing_sources], ui_base],
  'operations': [['gpu/test-operations.c', 'gpu/reference.c'], [gpu_dep, test_devices]],
  'plan': ['gpu/test-plan.c', gpu_dep],
  'proofs': ['ui/test-proofs.c', ui_dep],
  'recovery': ['jobs/test-recovery.c', [jobs_dep, models_dep, failing_vulkan]],
  'wordpiece': ['models/test-wordpiece.c', test_models],
}
# Each of these starts an X server of its own.
window_tests = ['grid', 'inspector', 'install', 'proof', 'review', 'window']
program_tests = window_tests + ['generate', 'kill', 'manner', 'publish', 'refusals', 'translations']
# test_install.py installs without building.
test_programs = [catalogues, descriptions]
foreach part : font_parts
  subdir('font' / part)
endforeach

foreach name, parts : c_tests
  test(
    name,
    executable('test-' + name, parts[0], dependencies: [parts[1], libm], build_by_default: false),
    depends: weights,
    env: c_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

# train/test_bert.py builds and runs this.
executable(
  'encode-texts',
  'models/encode-texts.c',
  dependencies: [models_dep, test_devices],
  build_by_default: false,
)

test_programs += executable(
  'kill-victim',
  'programs/kill-victim.c',
  dependencies: ui_dep,
  build_by_default: false,
)

drag_source = executable(
  'drag-source',
  'programs/drag-source.c',
  dependencies: adwaita,
  build_by_default: false,
)

test_programs += executable(
  'drop-target',
  'programs/drop-target.c',
  dependencies: adwaita,
  build_by_default: false,
)

# The distribution's pytest, which sees the distribution's Pillow and fontTools.
pytest = find_program('pytest-3', 'pytest', required: false, disabler: true)
foreach name : program_tests
  test(
    name,
    pytest,
    args: ['-q', '-p', 'no:cacheprovider', files('programs/test_@0@.py'.format(name))],
    depends: [application, cli, drag_source, test_programs, weights],
    env: {'GLYPHWRIGHT_BUILD': meson.project_build_root()},
    suite: name in window_tests ? ['window'] : [],
    # They mostly wait, so they start first and the rest run meanwhile.
    priority: name in window_tests ? 1 : 0,
    timeout: 900,
  )
endforeach

bench_window = executable(
  'bench-window',
  'ui/bench-watch.c',
  'ui/bench-window.c',
  dependencies: [ui_dep, libm],
  build_by_default: false,
)
benchmark(
  'window',
  pytest,
  args: ['-qs', '-p', 'no:cacheprovider', files('programs/bench_window.py')],
  depends: [bench_window, cli, weights],
  env: {'GLYPHWRIGHT_BUILD': meson.project_build_root()},
  timeout: 1800,
)

# sanitize/run builds this itself, without the sanitisers. It is listed for clang-tidy.
static_library('no-jit-frames', 'sanitize/no-jit-frames.c', build_by_default: false)

subdir('fuzz')
subdir('jobs')
