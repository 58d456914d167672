page_sources += files('inspector.c', 'page.c', 'picture.c', 'values.c')
