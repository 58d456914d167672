solver_sources += files('generate.c', 'infer.c', 'inputs.c', 'plain.c', 'report.c', 'run.c',
  'sampler.c', 'trace.c', 'train.c', 'training.c', 'trellis.c', 'tuned.c')
