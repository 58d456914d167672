solver_sources += files('run-check.c', 'run.c', 'walk.c')
