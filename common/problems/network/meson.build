common_sources += files('description.c', 'rows.c', 'sheet-reader.c', 'sheet.c')
examples += [
  'network/outings.csv', 'network/rings.csv', 'network/spirals.csv', 'network/wave.csv',
  'network/xor.csv',
]
