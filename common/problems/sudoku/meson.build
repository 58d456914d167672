common_sources += files('description.c', 'file.c', 'steps.c', 'sudoku.c')
examples += ['sudoku/five.txt', 'sudoku/nine.txt', 'sudoku/sixteen.txt', 'sudoku/three.txt']
