solver_sources += files('heuristic.c', 'roads.c', 'run-check.c', 'run.c', 'watch.c')
