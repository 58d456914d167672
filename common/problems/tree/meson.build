common_sources += files('description.c', 'reading.c', 'tree.c')
