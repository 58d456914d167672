common_sources += files('description.c', 'reading.c', 'tree.c')
examples += 'tree/textbook-answer.txt'
