page_sources += files('editor.c', 'generate-button.c', 'page.c', 'pane.c', 'picture.c', 'replay.c')
