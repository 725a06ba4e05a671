glslang = find_program('glslangValidator')

# The version is in the first line, as in "Glslang Version: 11:13.1.1".
glslang_version = run_command(glslang, '--version', check: true).stdout().split()[2].split(':')[-1]
has_cooperative_matrices = (
  glslang_version.version_compare('>= 13.1')
  and cc.has_header_symbol('vulkan/vulkan.h', 'VK_KHR_cooperative_matrix', dependencies: vulkan)
)
summary('Cooperative matrices', has_cooperative_matrices, bool_yn: true)

kernels = [
  'attention',
  'channel_blend',
  'channel_cosine',
  'concat',
  'conv',
  'ddim',
  'elementwise',
  'fold',
  'guidance',
  'layer_norm',
  'matmul',
  'pool',
  'resize',
  'softmax',
  'warp',
  'winograd_input',
  'winograd_output',
]
parts = [
  'bilinear.glsl',
  'conv_cooperative.glsl',
  'conv_software.glsl',
  'conv_tiled.glsl',
  'epilogue.glsl',
  'kernel.glsl',
  'split.glsl',
  'winograd.glsl',
]

# GwDialect in gpu/device-limits.h says which devices get which.
dialects = {
  'software': ['-DSOFTWARE=1', '-DOPERANDS=3', '--target-env', 'vulkan1.1'],
  'portable': ['-DSOFTWARE=0', '-DOPERANDS=3'],
  'minimal': ['-DSOFTWARE=0', '-DOPERANDS=1'],
}

variants = []
foreach kernel : kernels
  foreach dialect, arguments : dialects
    variants += [[kernel, '@0@.@1@.spv'.format(kernel, dialect), arguments]]
  endforeach
endforeach
variants += [['conv', 'conv_held.software.spv', dialects['software'] + '-DHOLDS_INPUTS=1']]
if has_cooperative_matrices
  cooperative = ['-DCOOPERATES=1', '--target-env', 'vulkan1.2']
  variants += [['conv', 'conv_cooperative.portable.spv', dialects['portable'] + cooperative]]
endif

spirv = []
spirv_entries = ''
foreach variant : variants
  spirv_entries += '<file>@0@</file>'.format(variant[1])
  spirv += custom_target(
    input: variant[0] + '.comp',
    output: variant[1],
    depend_files: parts,
    # Lavapipe optimises each pipeline at every start, and takes half as long after -Os.
    command: [glslang, '--quiet', '-V', '-Os', variant[2], '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach

shader_resources = gnome.compile_resources(
  'shader-resources',
  configure_file(
    input: 'shaders.gresource.xml.in',
    output: 'shaders.gresource.xml',
    configuration: {'FILES': spirv_entries},
  ),
  c_name: 'gw_shaders',
  dependencies: spirv,
)
