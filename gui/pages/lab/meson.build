page_sources += files('builder.c', 'chart.c', 'design.c', 'page.c', 'picture.c', 'pivot.c', 'rows.c')
