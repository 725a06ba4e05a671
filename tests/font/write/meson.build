sample_font = declare_dependency(sources: files('sample-font.c'), dependencies: jobs_dep)
harfbuzz = dependency('harfbuzz', include_type: 'system')
c_tests += {
  'replace': [files('test-replace.c'), sample_font],
  'tables': [files('test-tables.c'), [font_dep, harfbuzz]],
}

# programs/test_formats.py runs this.
test_programs += executable('export-sample', 'export-sample.c', dependencies: sample_font)
program_tests += ['formats']
