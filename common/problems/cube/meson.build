# The cube, and its actions.
common_sources += files(
  'check.c',
  'cube.c',
  'description.c',
  'file.c',
  'moves.c',
  'notation.c',
  'pieces.c',
  'random-moves.c',
  'steps.c',
  'unfolding.c',
)
examples += ['cube/five.txt', 'cube/pocket.txt', 'cube/real.txt', 'cube/short.txt', 'cube/superflip.txt']

# The 3×3×3 as corners and edges.
common_sources += files('cubie.c')

# The steps of searches, and learning.
common_sources += files('learning-actions.c', 'learning-words.c', 'search-words.c')
examples += 'cube/short-answer.txt'
