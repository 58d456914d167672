solver_sources += files(
  'dealer.c', 'forecast.c', 'patterns.c', 'run-check.c', 'run.c', 'space.c', 'steps.c',
)
