c_tests += {'trace': [files('test-trace.c'), font_dep]}
