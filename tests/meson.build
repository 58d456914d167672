# None of this is built by default. Each C file in unit/ and in bench/ is a program, found when
# meson configures; the scripts that run them have it look again.
fs = import('fs')

foreach kind : ['unit', 'bench']
  programs = []
  found = run_command('find', kind, '-name', '*.c', check: true).stdout().split()
  foreach source : found
    programs += executable(kind + '-' + fs.stem(source), source, module_list, runner_list,
      dependencies: solvers, link_with: service, build_by_default: false)
  endforeach
  alias_target(kind + '-programs', programs)
endforeach

subdir('fuzz')
subdir('probe')
