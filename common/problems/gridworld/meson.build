common_sources += files('description.c', 'grid.c', 'rules.c', 'wording.c')
examples += [
  'gridworld/cliff.csv',
  'gridworld/garden.csv',
  'gridworld/lake.txt',
  'gridworld/large-lake.txt',
  'gridworld/textbook.csv',
]
examples += 'gridworld/textbook-answer.txt'
