solver_sources += files('dealer.c', 'forecast.c', 'patterns.c', 'run.c', 'space.c', 'steps.c')
solver_sources += files(
  '../../algorithms/best-first.c',
  '../../algorithms/breadth-first.c',
  '../../algorithms/deepening.c',
  '../../algorithms/distance-table.c',
  '../../algorithms/state-search.c',
  '../../algorithms/state-set.c',
)
