common_sources += files('description.c', 'model-file.c', 'model.c', 'observations.c', 'problem.c',
  'steps.c')
examples += ['hmm/casino.txt', 'hmm/doctor.json', 'hmm/ice-cream.json', 'hmm/loaded-die.json',
  'hmm/machine.json']
examples += 'hmm/doctor-answer.txt'
