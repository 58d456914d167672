common_sources += files('board.c', 'description.c', 'format.c', 'steps.c')
examples += ['2048/crowded.txt', '2048/giants.txt', '2048/middle.txt', '2048/opening.txt']
