page_sources += files(
  'diagram.c', 'layers.c', 'page.c', 'picture.c', 'scene.c', 'surface.c', 'weights.c',
)
