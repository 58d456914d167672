page_sources += files(
  'builder.c', 'chart.c', 'design.c', 'guess.c', 'job.c', 'page.c', 'picture.c', 'pivot.c', 'rows.c',
)
