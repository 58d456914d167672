# The engine and the prover serve the module too.
solver_sources += files(
  '../modules/tictactoe/engine/budget.c',
  '../modules/tictactoe/engine/engine.c',
  '../modules/tictactoe/engine/exact.c',
  '../modules/tictactoe/engine/fours.c',
  '../modules/tictactoe/engine/moves.c',
  '../modules/tictactoe/engine/pattern.c',
  '../modules/tictactoe/engine/position.c',
  '../modules/tictactoe/engine/search.c',
  '../modules/tictactoe/engine/shape.c',
  '../modules/tictactoe/engine/table.c',
  '../modules/tictactoe/engine/weights.c',
  '../modules/tictactoe/prover/proof-search.c',
  '../modules/tictactoe/prover/prover.c',
  '../modules/tictactoe/prover/runs.c',
  'brain.c',
  'command.c',
)
pbrain_sources = files('main.c')
