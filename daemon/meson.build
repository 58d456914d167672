# A module adds to `solver_sources`, and to `solver_dependencies` if it needs a library.
solver_sources = files(
  'algorithms/backtracking.c',
  'algorithms/best-first.c',
  'algorithms/breadth-first.c',
  'algorithms/chooser.c',
  'algorithms/convergence.c',
  'algorithms/csp.c',
  'algorithms/deepening.c',
  'algorithms/distance-table.c',
  'algorithms/domains.c',
  'algorithms/frontier.c',
  'algorithms/genetic.c',
  'algorithms/graph-search.c',
  'algorithms/lockstep.c',
  'algorithms/matrix.c',
  'algorithms/mdp-endings.c',
  'algorithms/mdp-equations.c',
  'algorithms/mdp-evaluation.c',
  'algorithms/mdp-iteration.c',
  'algorithms/mdp-planner.c',
  'algorithms/memory.c',
  'algorithms/minimax.c',
  'algorithms/monitor.c',
  'algorithms/network-pass.c',
  'algorithms/network-species.c',
  'algorithms/network.c',
  'algorithms/parallel.c',
  'algorithms/samples.c',
  'algorithms/state-search.c',
  'algorithms/state-set.c',
  'algorithms/ties.c',
  'algorithms/trainer.c',
  'job/answer-lines.c',
  'job/answer-passage.c',
  'job/build-lock.c',
  'job/check.c',
  'job/checkpoint.c',
  'job/csp-steps.c',
  'job/events.c',
  'job/evolving.c',
  'job/game-steps.c',
  'job/job.c',
  'job/model-file.c',
  'job/model-library.c',
  'job/model.c',
  'job/network-model.c',
  'job/path-steps.c',
  'job/pieces.c',
  'job/progress.c',
  'job/restore.c',
  'job/result.c',
  'job/series-writer.c',
  'job/table.c',
  'job/training.c',
  'job/verified.c',
)
optimizer = static_library('optimizer', 'algorithms/optimizer.c',
  c_args: '-fno-math-errno', dependencies: common)
solver_dependencies = [common, dependency('dl'), declare_dependency(link_with: optimizer)]
foreach module : modules
  subdir('modules' / module)
endforeach
subdir('pbrain')

solvers = declare_dependency(
  link_with: static_library('solvers', solver_sources, dependencies: solver_dependencies),
  dependencies: solver_dependencies,
)

service = static_library('service',
  'service/call.c',
  'service/connection.c',
  'service/lane.c',
  'service/methods.c',
  'service/queries.c',
  'service/scheduler.c',
  'service/series-reader.c',
  'service/service.c',
  'service/staging.c',
  'service/startup.c',
  'service/store.c',
  'service/submission.c',
  'worker/watchdog.c',
  'worker/worker.c',
  dependencies: common,
)
runner_list = files('worker/runners.c')
ponderd_sources = [module_list, runner_list, files('main.c')]
ponderd_dependencies = declare_dependency(link_with: service, dependencies: solvers)

cli = static_library('cli',
  'cli/answer.c',
  'cli/command.c',
  'cli/complete.c',
  'cli/converse.c',
  'cli/help.c',
  'cli/layout.c',
  'cli/listing.c',
  'cli/main.c',
  'cli/run.c',
  'cli/shard.c',
  'cli/sweep.c',
  'cli/terminal.c',
  'cli/verbs.c',
  dependencies: common,
)
ponder_sources = module_list
ponder_dependencies = declare_dependency(link_whole: cli, dependencies: common)
