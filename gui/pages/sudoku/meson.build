page_sources += files('colours.c', 'page.c', 'picker.c', 'picture.c', 'scene.c')
