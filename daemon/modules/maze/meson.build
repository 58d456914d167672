solver_sources += files('run.c', 'walk.c')
