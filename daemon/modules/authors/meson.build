solver_sources += files('arpa.c', 'blend.c', 'classifier.c', 'corpus.c', 'evaluation.c',
  'features.c', 'gram-counts.c', 'gram-table.c', 'key-index.c', 'predictions.c', 'run.c', 'svm.c',
  'trainer.c', 'vocabulary.c')
