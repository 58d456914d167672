page_sources += files('page.c', 'picture.c')
