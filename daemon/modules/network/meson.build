solver_sources += files(
  'evolve.c', 'export.c', 'fit.c', 'lesson.c', 'portrait.c', 'predict.c', 'predictor.c', 'run.c',
  'store.c', 'train.c',
)
