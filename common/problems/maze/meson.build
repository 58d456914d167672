common_sources += files('description.c', 'maze.c')
examples += ['maze/labyrinth.txt', 'maze/rooms.txt', 'maze/small.txt', 'maze/trap.txt']
