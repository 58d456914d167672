project('ponder', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

# The registry of modules, in the order of the help and of the sidebar. Each has a folder in
# common/problems, daemon/modules and gui/pages.
modules = [
  'maze',
  'graph',
  'cards',
  'cube',
  'tiles',
  'queens',
  'sudoku',
  'csp',
  'tictactoe',
  '2048',
  'tree',
  'gridworld',
  'mdp',
  'hmm',
  'authors',
  'network',
  'lab',
]

compiler = meson.get_compiler('c')
gnome = import('gnome')
root = include_directories('.')

add_project_arguments(
  '-D_GNU_SOURCE',
  # Debian 12 is the oldest supported system.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  # Fused multiply-adds would make answers differ between processors.
  '-ffp-contract=off',
  # Without this, a loop that takes square roots is not vectorised.
  '-fno-math-errno',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wvla',
  language: 'c',
)

base_dependencies = [
  dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('threads'),
  compiler.find_library('m'),
]

configure_file(output: 'config.h', configuration: {
  'PONDER_VERSION': '"@0@"'.format(meson.project_version()),
  'GETTEXT_PACKAGE': '"ponder"',
  'PONDER_LOCALE_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  'PONDER_DATA_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('datadir')),
})
modules_template = files('common/protocol/modules.h.in')
configure_file(input: modules_template, output: 'modules.h',
  configuration: {'modules': 'X (' + ') X ('.join(modules) + ')'})

subdir('common')
subdir('daemon')

# Defined here, so that they lie side by side in the build folder as they do in bin/.
executable('ponderd', ponderd_sources, dependencies: ponderd_dependencies, install: true)
ponder = executable('ponder', ponder_sources, dependencies: ponder_dependencies, install: true)
executable('pbrain-ponder', pbrain_sources, dependencies: solvers, install: true)

if get_option('workbench')
  subdir('gui')
  executable('ponder-workbench', module_list, workbench_sources,
    dependencies: workbench_dependencies, install: true)
endif

subdir('po')
subdir('data')
subdir('tests')
