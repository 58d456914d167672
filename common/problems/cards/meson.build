common_sources += files('deal.c', 'description.c', 'format.c')
examples += [
  'cards/four-colours.txt',
  'cards/hanoi.txt',
  'cards/shuffled.txt',
  'cards/stuck.txt',
  'cards/tiny.txt',
]
examples += 'cards/tiny-answer.txt'
