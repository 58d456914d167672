page_sources += files('inspector.c', 'options.c', 'page.c', 'picture.c', 'values.c', 'walker.c')
