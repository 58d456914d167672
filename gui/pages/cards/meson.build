page_sources += files('editor.c', 'page.c', 'picture.c', 'play.c', 'playout.c', 'table.c')
