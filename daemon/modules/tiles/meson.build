solver_sources += files('run.c', 'space.c')
