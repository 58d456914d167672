# One program holds every target. Of the daemon it takes just the sources that it links, so that a
# build with the fuzzer's instrumentation is short. tests/fuzz/run builds it, with Clang.
linked = []
foreach folder, names : {
  'algorithms': ['memory', 'monitor', 'network', 'samples', 'state-set', 'ties'],
  'job': ['answer-lines', 'answer-numbers', 'answer-passage', 'build-lock', 'events', 'job',
    'model', 'model-file', 'network-model', 'pieces', 'progress', 'result', 'series-writer', 'table',
    'verified'],
  'modules/2048': ['network'],
  'modules/authors': ['blend', 'classifier', 'evaluation', 'features', 'gram-table', 'key-index',
    'svm', 'vocabulary'],
  'modules/cube': ['ball', 'dataset', 'features', 'finish', 'manhattan', 'patterns', 'piece-space',
    'place-moves', 'places', 'space', 'sticker-space', 'twists', 'walks'],
  'modules/lab': ['journal', 'parts', 'progress', 'table'],
  'modules/network': ['predictor', 'store'],
  'modules/tictactoe/engine': ['budget', 'engine', 'exact', 'fours', 'moves', 'pattern', 'position',
    'search', 'shape', 'table', 'weights'],
  'pbrain': ['brain', 'command'],
  'service': ['connection', 'lane', 'record-file'],
}
  foreach name : names
    linked += files('../../daemon' / folder / name + '.c')
  endforeach
endforeach

executable('fuzz', 'main.c', 'messages.c', 'problems.c', 'stored.c', linked, module_list,
  dependencies: common, link_args: '-fsanitize=fuzzer', build_by_default: false)
