common_sources += files('description.c', 'file.c', 'steps.c')
examples += ['graph/inconsistent.txt', 'graph/romania.txt', 'graph/tree.txt']
examples += 'graph/romania-answer.txt'
