common_sources += files('description.c', 'queens.c', 'steps.c')
examples += ['queens/diagonal.txt', 'queens/four.txt', 'queens/one-row.txt']
examples += 'queens/eight-answer.txt'
