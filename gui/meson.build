workbench_sources = files(
  'main.c',
  'draw/axis.c',
  'draw/diagram-layout.c',
  'draw/diagram-picture.c',
  'draw/diagram-view.c',
  'draw/diagram.c',
  'draw/export.c',
  'draw/game-tree-layout.c',
  'draw/game-tree-picture.c',
  'draw/game-tree.c',
  'draw/palette.c',
  'draw/plot.c',
  'draw/shapes.c',
  'draw/viewport.c',
  'shell/asker.c',
  'shell/diagram-form.c',
  'shell/diagram-page.c',
  'shell/diagram-text.c',
  'shell/document.c',
  'shell/job-list.c',
  'shell/jobs-page.c',
  'shell/link.c',
  'shell/memory.c',
  'shell/page-command.c',
  'shell/page-files.c',
  'shell/page-outcome.c',
  'shell/page-runs.c',
  'shell/page.c',
  'shell/pages.c',
  'shell/run.c',
  'shell/series.c',
  'shell/shortcuts.c',
  'shell/window.c',
  'widgets/board.c',
  'widgets/charts.c',
  'widgets/comparison.c',
  'widgets/controls.c',
  'widgets/diagram-editor.c',
  'widgets/form.c',
  'widgets/game-tree-trace.c',
  'widgets/game-tree-view.c',
  'widgets/listing.c',
  'widgets/model-list.c',
  'widgets/size-button.c',
  'widgets/spin-button.c',
  'widgets/text-pane.c',
  'widgets/timeline.c',
  'widgets/zoom.c',
)
workbench_sources += gnome.compile_resources('shell', 'shell/shell.gresource.xml',
  source_dir: ['shell', '../data/desktop'], c_name: 'ponder_shell')

# A page adds to `page_sources`.
page_sources = []
foreach module : modules
  subdir('pages' / module)
endforeach
workbench_sources += page_sources

workbench_dependencies = [
  common,
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
]
