# The cube, and its actions.
common_sources += files('cube.c', 'description.c', 'moves.c', 'notation.c')

# The 3×3×3 as corners and edges.
common_sources += files('cubie.c')

# The steps of searches, and learning.
common_sources += files('search-words.c')
