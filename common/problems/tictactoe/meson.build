common_sources += files('board.c', 'description.c', 'drawing.c', 'file.c', 'play.c', 'players.c')
