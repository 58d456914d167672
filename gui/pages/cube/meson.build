page_sources += files('brushes.c', 'job.c', 'net.c', 'page.c', 'picture.c', 'solid.c', 'strip.c', 'suggestions.c', 'view.c')
page_sources += files('advice.c', 'learning-bars.c', 'learning.c')
