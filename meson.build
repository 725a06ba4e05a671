project(
  'glyphwright',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  # gnu2x is C23 with GNU's extensions. Meson calls it gnu23 only from 1.4.
  default_options: ['c_std=gnu2x', 'warning_level=2', 'optimization=3', 'debug=true'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

oldest_compilers = {'gcc': '16', 'clang': '22'}
if (
  cc.get_id() not in oldest_compilers
  or cc.version().version_compare('<' + oldest_compilers[cc.get_id()])
)
  error(
    'Glyphwright needs GCC 16 or later, or clang 22 or later, but the compiler is',
    '@0@ @1@.'.format(cc.get_id(), cc.version()),
    'Delete the build folder, and set CC to a newer one.',
  )
endif
if get_option('c_std') not in ['gnu2x', 'gnu23']
  error(
    'Glyphwright is written in C23, but the build folder is set up for @0@.'.format(get_option('c_std')),
    'Delete it, and build again.',
  )
endif

app_id = 'io.github.glyphwright.Glyphwright'
pkgdatadir = get_option('prefix') / get_option('datadir') / meson.project_name()

add_project_arguments(
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DGW_APP_ID="@0@"'.format(app_id),
  '-DGW_VERSION="@0@"'.format(meson.project_version()),
  '-DGW_DATADIR="@0@"'.format(pkgdatadir),
  '-DGW_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wshadow',
  # Lets the compiler vectorise loops that clamp or take roots; results are unchanged.
  '-fno-math-errno',
  '-fno-trapping-math',
  language: 'c',
)

if get_option('fuzz')
  assert(cc.get_id() == 'clang', 'libFuzzer comes with clang: set CC=clang-22')
  sanitisers = ['-fsanitize=fuzzer-no-link,address,undefined', '-fno-sanitize-recover=all']
  add_project_arguments(sanitisers, language: 'c')
  add_project_link_arguments(sanitisers, language: 'c')
endif

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
json = dependency('json-glib-1.0', include_type: 'system')
vulkan = dependency('vulkan', include_type: 'system')
libm = cc.find_library('m')

subdir('shaders')
subdir('gpu')
subdir('models')
subdir('app/font')
subdir('app/store')
subdir('app/jobs')
subdir('app/cli')
subdir('resources')
subdir('app/ui')
subdir('po')
subdir('tests')
