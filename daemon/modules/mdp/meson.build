solver_sources += files('answer.c', 'run.c')
