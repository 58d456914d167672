common_sources += files(
  'csv.c', 'description.c', 'ledger.c', 'spread.c', 'sweep-check.c', 'sweep.c', 'values.c',
)
