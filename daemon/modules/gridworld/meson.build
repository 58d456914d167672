solver_sources += files('run.c', 'value-iteration.c')
