c_tests += {'layout': [files('test-layout.c'), jobs_dep]}
program_tests += 'sheets'
