common_sources += files(
  'description.c', 'ledger.c', 'spread.c', 'sweep-check.c', 'sweep.c', 'values.c',
)
