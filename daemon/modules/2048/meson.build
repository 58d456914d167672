solver_sources += files('duel.c', 'expectimax.c', 'games.c', 'judge.c', 'learner.c', 'network.c',
  'options.c', 'packed.c', 'player.c', 'run-play.c', 'run-search.c', 'run-train.c', 'run.c',
  'searcher.c', 'tally.c', 'tuned.c')
