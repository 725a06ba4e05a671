glslang = find_program('glslangValidator')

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

# GwDialect in gpu/plan.h says which devices get which.
dialects = {
  'software': ['-DSOFTWARE=1', '-DOPERANDS=3', '--target-env', 'vulkan1.1'],
  'portable': ['-DSOFTWARE=0', '-DOPERANDS=3'],
  'minimal': ['-DSOFTWARE=0', '-DOPERANDS=1'],
}

spirv = []
spirv_entries = ''
foreach kernel : kernels
  foreach dialect, arguments : dialects
    name = '@0@.@1@.spv'.format(kernel, dialect)
    spirv_entries += '<file>@0@</file>'.format(name)
    spirv += custom_target(
      input: kernel + '.comp',
      output: name,
      depend_files: ['bilinear.glsl', 'epilogue.glsl', 'kernel.glsl'],
      command: [glslang, '--quiet', '-V', arguments, '-o', '@OUTPUT@', '@INPUT@'],
    )
  endforeach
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
