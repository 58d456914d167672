solver_sources += files(
  'board.c', 'breeding.c', 'count.c', 'layout.c', 'placing.c', 'repair.c', 'run-check.c', 'run.c',
  'watch.c',
)
