# The actions, and the solvers that finish a cube of any size.
solver_sources += files(
  'auto.c',
  'cycles.c',
  'reduction.c',
  'relay.c',
  'rows.c',
  'run-solve.c',
  'run-check.c',
  'run.c',
  'scramble.c',
)

# The 3×3×3's own solvers, and their tables.
solver_sources += files(
  'cubie-coordinates.c',
  'cubie-symmetry.c',
  'cubie-turns.c',
  'idastar-nodes.c',
  'idastar-search.c',
  'idastar-table.c',
  'idastar.c',
  'three-axes.c',
  'two-phase-tables.c',
  'two-phase-walk.c',
  'two-phase.c',
)

# Searches through the shared engine, and learning.
solver_sources += files(
  'ball.c',
  'manhattan.c',
  'near.c',
  'patterns.c',
  'piece-space.c',
  'place-moves.c',
  'places.c',
  'run-count.c',
  'search.c',
  'space.c',
  'sticker-space.c',
  'twists.c',
)
solver_sources += files(
  'beam.c',
  'dataset.c',
  'features.c',
  'finish.c',
  'model.c',
  'network-solver.c',
  'run-dataset.c',
  'run-evaluate.c',
  'run-train.c',
  'trial.c',
  'walks.c',
)
