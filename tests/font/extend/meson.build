c_tests += {'assemble': [files('test-assemble.c'), [jobs_dep, font_libraries]]}
program_tests += 'extend'
