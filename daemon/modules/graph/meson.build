solver_sources += files('heuristic.c', 'roads.c', 'run.c', 'watch.c')
