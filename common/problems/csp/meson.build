common_sources += files('description.c', 'file.c', 'problem.c', 'steps.c')
examples += ['csp/australia.txt', 'csp/queens.txt', 'csp/timetable.txt']
examples += 'csp/australia-answer.txt'
