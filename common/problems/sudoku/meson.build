common_sources += files('description.c', 'file.c', 'ordinary.c', 'steps.c', 'sudoku.c')
examples += [
  'sudoku/five.txt', 'sudoku/nine.txt', 'sudoku/ordinary.txt', 'sudoku/sixteen.txt',
  'sudoku/three.txt',
]
examples += 'sudoku/three-answer.txt'
