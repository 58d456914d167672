# What is installed besides the programs. Examples are compiled into them.
datadir = get_option('datadir')

foreach module : [''] + modules
  name = module == '' ? 'ponder.1' : 'ponder-@0@.1'.format(module)
  custom_target(output: name, command: [ponder, '--manual', module], env: {'LC_ALL': 'C'},
    capture: true, install: true, install_dir: get_option('mandir') / 'man1')
endforeach
install_man('man/pbrain-ponder.1', 'man/ponderd.1')

install_data('completions/ponder.bash', rename: 'ponder',
  install_dir: datadir / 'bash-completion/completions')
install_data('completions/_ponder', install_dir: datadir / 'zsh/site-functions')

# systemd looks here under /usr, /usr/local and ~/.local alike.
configure_file(input: 'packaging/ponderd.service.in', output: '@BASENAME@',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'systemd/user')

install_data('../LICENSE', '../README.md',
  install_dir: datadir / 'doc/ponder')
install_subdir('../docs', install_dir: datadir / 'doc/ponder')

if get_option('workbench')
  install_man('man/ponder-workbench.1')
  subdir('desktop')
endif
