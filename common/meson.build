common_sources = files(
  'base/csv.c',
  'base/error.c',
  'base/files.c',
  'base/language.c',
  'base/machine.c',
  'base/marks.c',
  'base/mdp.c',
  'base/name-table.c',
  'base/numbers.c',
  'base/random.c',
  'base/reader.c',
  'base/statement.c',
  'base/table.c',
  'base/words.c',
  'protocol/action.c',
  'protocol/arguments.c',
  'protocol/backtracking.c',
  'protocol/channel.c',
  'protocol/check.c',
  'protocol/client.c',
  'protocol/examples.c',
  'protocol/game-search.c',
  'protocol/input.c',
  'protocol/json.c',
  'protocol/learning.c',
  'protocol/library.c',
  'protocol/option-value.c',
  'protocol/params.c',
  'protocol/path-search.c',
  'protocol/paths.c',
  'protocol/process.c',
  'protocol/record.c',
  'protocol/registry.c',
  'protocol/trace.c',
  'protocol/writer.c',
)

# A problem adds to `common_sources`, and names its files in data/examples/ in `examples`.
examples = []
foreach module : modules
  subdir('problems' / module)
endforeach

example_list = configure_file(
  input: '../data/examples/examples.gresource.xml.in',
  output: 'examples.gresource.xml',
  configuration: {'files': '<file>' + '</file><file>'.join(examples) + '</file>'},
)
common_sources += gnome.compile_resources('examples', example_list,
  source_dir: '../data/examples', c_name: 'ponder_examples')

common = declare_dependency(
  link_with: static_library('common', common_sources, include_directories: root, dependencies: base_dependencies),
  include_directories: root,
  dependencies: base_dependencies,
)
module_list = files('protocol/modules.c')
