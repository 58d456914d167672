page_sources += files('bars.c', 'models.c', 'page.c', 'picture.c', 'roll.c', 'scoreboard.c', 'verdict.c')
