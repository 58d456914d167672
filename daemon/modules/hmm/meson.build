solver_sources += files('filtering.c', 'generate.c', 'infer.c', 'inputs.c', 'plain.c', 'report.c',
  'run.c', 'sampler.c', 'trace.c', 'train.c', 'training.c', 'trellis.c', 'tuned.c')
