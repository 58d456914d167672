common_sources += files('description.c', 'file.c', 'steps.c')
examples += ['mdp/dice.txt', 'mdp/racing.txt', 'mdp/robot.txt']
examples += 'mdp/racing-answer.txt'
