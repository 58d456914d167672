common_sources += files(
  'csv.c', 'description.c', 'sheet.c', 'spread.c', 'sweep-check.c', 'sweep.c', 'values.c',
)
