# The copy lets programs find their weights in the build tree.
weights = import('fs').copyfile(
  'dafont.safetensors',
  install: true,
  install_dir: pkgdatadir / 'weights',
)
