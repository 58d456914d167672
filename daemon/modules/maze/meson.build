solver_sources += files(
  'atlas.c', 'batch.c', 'buckets.c', 'generator.c', 'racer.c', 'run-check.c', 'run-generate.c',
  'run-scenarios.c', 'run-solve.c', 'run.c', 'showing.c', 'walk.c',
)
