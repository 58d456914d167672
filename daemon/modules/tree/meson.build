solver_sources += files('run.c')
