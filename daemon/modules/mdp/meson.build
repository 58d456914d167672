solver_sources += files('answer.c', 'run-check.c', 'run.c')
