solver_sources += files(
  'candidates.c',
  'clauses.c',
  'decide.c',
  'explain.c',
  'generate.c',
  'model.c',
  'run-check.c',
  'run.c',
  'sat.c',
  'search.c',
  'square.c',
  'watch.c',
)

# Debian's CaDiCaL is a static library, written in C++. Its runtime is static too, or every worker
# would spend milliseconds loading it.
solver_dependencies += [
  compiler.find_library('cadical', has_headers: 'ccadical.h'),
  compiler.find_library('stdc++', static: true),
  compiler.find_library('m'),
]
install_data('../../../data/notices/CaDiCaL.txt',
  install_dir: get_option('datadir') / 'doc' / 'ponder' / 'notices')
