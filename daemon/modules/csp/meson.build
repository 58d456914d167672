solver_sources += files('model.c', 'run-check.c', 'run.c', 'watch.c')
