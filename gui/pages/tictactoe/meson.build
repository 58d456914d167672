page_sources += files('page.c', 'picture.c', 'rules-button.c', 'scene.c', 'table.c')
