solver_sources += files('board.c', 'count.c', 'layout.c', 'placing.c', 'repair.c', 'run.c', 'watch.c')
