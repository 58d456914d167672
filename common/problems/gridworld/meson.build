common_sources += files('description.c', 'grid.c')
examples += ['gridworld/cliff.csv', 'gridworld/garden.csv', 'gridworld/textbook.csv']
