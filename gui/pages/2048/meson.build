page_sources += files('hand.c', 'page.c', 'picture.c', 'replay.c', 'scene.c', 'stage.c', 'tallies.c')
