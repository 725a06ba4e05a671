# The copies let programs find their weights in the build tree.
weights = []
foreach name : ['dafont', 'grifdm', 'impressions']
  weights += import('fs').copyfile(
    name + '.safetensors',
    install: true,
    install_dir: pkgdatadir / 'weights',
  )
endforeach

bert = files('bert/config.json', 'bert/model.safetensors', 'bert/vocab.txt')
install_data(bert, install_dir: pkgdatadir / 'weights/bert')
weights += custom_target(
  input: bert,
  output: 'bert',
  command: ['install', '-D', '--mode=644', '--target-directory=@OUTPUT@', '@INPUT@'],
  build_by_default: true,
)
