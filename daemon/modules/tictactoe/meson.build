solver_sources += files('match.c', 'run-match.c', 'run-move.c', 'run.c', 'textbook.c')
