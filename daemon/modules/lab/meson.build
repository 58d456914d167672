solver_sources += files('journal.c', 'parts.c', 'pool.c', 'progress.c', 'run.c', 'slurm.c',
  'summary.c', 'table.c')
