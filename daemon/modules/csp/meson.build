solver_sources += files('model.c', 'run.c', 'watch.c')
