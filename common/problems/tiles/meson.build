common_sources += files('board.c', 'description.c', 'format.c')
examples += ['tiles/eight.txt', 'tiles/fifteen.txt', 'tiles/hardest.txt', 'tiles/tiny.txt']
