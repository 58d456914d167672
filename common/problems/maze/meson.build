common_sources += files(
  'description.c', 'drawing.c', 'file.c', 'maze.c', 'method.c', 'moves.c', 'scenario.c', 'steps.c',
)
examples += [
  'maze/harbour.map', 'maze/harbour.map.scen', 'maze/hills.txt', 'maze/labyrinth.txt',
  'maze/pantry.lay', 'maze/rooms.txt', 'maze/small-answer.txt', 'maze/small.txt', 'maze/trap.txt',
]
