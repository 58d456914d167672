solver_sources += files('board.c', 'count.c', 'layout.c', 'placing.c', 'repair.c', 'run.c', 'watch.c')

# The generic constraint engine.
solver_sources += files(
  '../../algorithms/backtracking.c',
  '../../algorithms/csp.c',
  '../../algorithms/domains.c',
  '../../job/csp-steps.c',
)
