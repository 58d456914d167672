# `ponder` and `ponderd` with one module more, which exercises what the frame offers.
probe_arguments = '-DPONDER_MORE_MODULES(X)=X (probe)'
alias_target('probe-programs',
  executable('ponderd', ponderd_sources, 'description.c', 'machine.c', 'run.c',
    c_args: probe_arguments, dependencies: ponderd_dependencies, build_by_default: false),
  executable('ponder', ponder_sources, 'description.c', 'machine.c', c_args: probe_arguments,
    dependencies: ponder_dependencies, build_by_default: false),
)
