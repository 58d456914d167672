page_sources += files('band.c', 'diagram.c', 'editor.c', 'edits.c', 'page.c', 'replay.c',
  'sequences.c', 'stage.c', 'trellis.c')
