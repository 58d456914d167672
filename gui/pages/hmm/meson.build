page_sources += files('band.c', 'diagram.c', 'editor.c', 'edits.c', 'export.c', 'page.c', 'params.c',
  'replay.c', 'sequences.c', 'stage.c', 'summary.c', 'trellis.c')
