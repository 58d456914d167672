solver_sources += files(
  'decoding.c', 'filtering.c', 'generate.c', 'infer.c', 'inputs.c', 'plain.c', 'report.c',
  'run-check.c', 'run.c', 'sampler.c', 'slips.c', 'trace.c', 'train.c', 'training.c', 'trellis.c',
  'tuned.c',
)
