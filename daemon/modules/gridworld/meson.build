solver_sources += files(
  'answer.c',
  'endings.c',
  'evaluation.c',
  'generator.c',
  'planner.c',
  'policy-iteration.c',
  'q-learning.c',
  'run.c',
  'simulation.c',
  'steps.c',
  'sweep.c',
  'value-iteration.c',
)
