page_sources += files('page.c', 'picture.c', 'scene.c', '../../widgets/spin-button.c')
