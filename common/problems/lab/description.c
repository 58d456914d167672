#include "common/problems/lab/description.h"

#include "common/base/numbers.h"
#include "common/problems/lab/sweep.h"

gboolean
ponder_shard_parse (const char *typed, PonderShard *shard)
{
  const char *slash = typed != NULL ? strchr (typed, '/') : NULL;
  gint64 number, count;

  if (slash == NULL || !ponder_parse_integer (typed, slash - typed, &number)
      || !ponder_parse_integer (slash + 1, -1, &count) || number < 1 || number > count
      || count > PONDER_SWEEP_MAX_RUNS)
    return FALSE;
  *shard = (PonderShard){ (guint) number, (guint) count };
  return TRUE;
}

static gboolean
check_shard (JsonNode *value, GError **error)
{
  PonderShard shard;

  return ponder_shard_parse (json_node_get_string (value), &shard)
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("type I/N, with I from 1 to N, such as 2/8"));
}

static const PonderOption options[] = {
  { .name = "vary",
    .type = PONDER_OPTION_WORDS,
    .label = N_ ("Vary"),
    .placeholder = "NAME=VALUES",
    .help = N_ ("An option, and its values: a list (bfs,astar; \\, is a comma within one), a range "
                "(4..12, 0.1..0.9:0.1), or for an input a glob (file=ex/*.txt). Give it once for "
                "each option") },
  { .name = "repeat",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Repeat"),
    .help = N_ ("Run each combination with this many seeds, from --seed up"),
    .fallback = "1",
    .minimum = 1,
    .maximum = PONDER_SWEEP_MAX_RUNS },
  { .name = "column",
    .type = PONDER_OPTION_WORDS,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Column"),
    .placeholder = "KEY",
    .help = N_ ("Add a member of the result that is no scalar, as JSON") },
  { .name = "command",
    .type = PONDER_OPTION_WORDS,
    .flags = PONDER_OPTION_TRAILING,
    .label = N_ ("Command"),
    .placeholder = "MODULE ACTION …",
    .help = N_ ("What each run is. {NAME} stands for a varied value, {NAME.stem} for a file’s bare "
                "name, and {seed} for the seed") },
  { .name = "directory",
    .type = PONDER_OPTION_TEXT,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Folder"),
    .placeholder = "FOLDER",
    .help = N_ ("Where the runs’ paths start from; by default the current folder") },
  { .name = "shard",
    .type = PONDER_OPTION_TEXT,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Shard"),
    .placeholder = "I/N",
    .help = N_ ("Run only this share, with no daemon, and write its part to --output"),
    .check = check_shard },
  { .name = "merge",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_ADVANCED | PONDER_OPTION_REPEATED | PONDER_OPTION_IN_PLACE,
    .label = N_ ("Parts"),
    .placeholder = "PART…",
    .help = N_ ("Run nothing, and join the parts of all shards into the table") },
  { .name = "slurm",
    .type = PONDER_OPTION_FLAG,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("On Slurm"),
    .help = N_ ("Run the shards as a Slurm job array, and merge them") },
  { .name = "tasks",
    .type = PONDER_OPTION_INTEGER,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Slurm tasks"),
    .help = N_ ("The size of the job array; by default a task for each run, up to 100"),
    .minimum = 1,
    .maximum = PONDER_SWEEP_MAX_TASKS },
  { .name = "sbatch_option",
    .type = PONDER_OPTION_WORDS,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Option of sbatch"),
    .placeholder = "OPTION",
    .help = N_ ("Pass this on to sbatch, such as --partition=short") },
  { .name = "plan",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_ADVANCED,
    .label = N_ ("Plan"),
    .help = N_ ("Take the runs from the sweep.json in another sweep’s folder") },
  { 0 },
};

static const PonderFigure metrics[] = {
  { "runs", N_ ("Runs") },
  { "failed", N_ ("Failed") },
  { "seconds_left", N_ ("Seconds left") },
  { 0 },
};

static const PonderFigure scalars[] = {
  { "runs", N_ ("Runs"), PONDER_FIGURE_COMPARED },
  { "done", N_ ("Done"), PONDER_FIGURE_COMPARED },
  { "stopped", N_ ("At a limit") },
  { "failed", N_ ("Failed") },
  { 0 },
};

static const PonderExample examples[] = {
  { "queens", N_ ("Queens: two local searches against the size"),
    "--vary algorithm=min-conflicts,swap --vary size=50..400:50 --repeat 5 -- queens solve" },
  { "search", N_ ("BFS and A* against the depth of a cube"),
    "--vary algorithm=bfs,astar --vary random-moves=1..6 --repeat 5 "
    "-- cube solve --heuristic manhattan" },
  { "cube-data", N_ ("Training data for the cube, against the depth"),
    "--vary source=astar,walk --vary depth=1..10 -- cube dataset --count 100" },
  { "xor", N_ ("Learning rate, momentum and iterations on XOR"),
    "--vary iterations=100,1000,10000 --vary momentum=0,0.5,0.9 "
    "--vary learning-rate=0.003,0.01,0.03,0.1 --repeat 5 -- network train --example stochastic" },
  { "cube-layers", N_ ("Hidden units and learning rates on the cube"),
    "--vary hidden=48,96,192,384 --vary learning-rate=0.001,0.003,0.01,0.03 "
    "-- cube train --iterations 300" },
  { "cube-population", N_ ("Population and generations on the cube"),
    "--vary population=10,25,50,100 --vary generations=25,50,100,200 -- cube evolve" },
  { "cube-breeding", N_ ("Mutation and crossover on the cube"),
    "--vary mutation=5,15,30,45 --vary crossover=5,15,30,45 -- cube evolve --generations 100" },
  { "sudoku", N_ ("Inference and ordering in sudoku"),
    "--vary inference=none,forward-checking,arc-consistency --vary order=static,mrv,mrv-degree "
    "-- sudoku solve --example five --algorithm backtracking --time-limit 10" },
  { "pruning", N_ ("Pruning in minimax, against the depth"),
    "--vary algorithm=minimax,alpha-beta --vary depth=1..9 -- tictactoe move" },
  { "2048", N_ ("Players against placers in 2048"),
    "--vary player=random,minimax,expectimax --vary placer=random,cell,minimax --repeat 5 "
    "-- 2048 play --games 4" },
  { "backoff", N_ ("The weights of the backoff model"),
    "--vary 'lambdas=0\\,0.95\\,0.05,0.2\\,0.75\\,0.05,0.4\\,0.55\\,0.05,0.6\\,0.35\\,0.05,"
    "0.8\\,0.15\\,0.05,0.95\\,0\\,0.05' --vary fold=1..5 "
    "-- authors validate --example voices --method backoff" },
  { 0 },
};

static const PonderUsage usages[] = {
  { N_ ("Thirty exercises"), "--repeat 30 -- cards generate --colours 2 --output 'ex/{seed}.txt'" },
  { N_ ("Mark a class, each with an exercise of their own"),
    "--vary 'file=ex/*.txt' --output marks.csv -- cards check --answer 'in/{file.stem}.txt'" },
  { N_ ("One share of eight, for another machine"),
    "--shard 2/8 --output 2.part --vary size=4..14 -- queens count" },
  { N_ ("Two searches of one maze"), "--vary algorithm=bfs,astar -- maze solve --example rooms" },
  { N_ ("A bundled experiment"), "--example sudoku" },
  { 0 },
};

static const PonderAction actions[] = {
  {
      .name = "sweep",
      .summary = N_ ("Run an action over every combination of values"),
      .details = N_ (
          "Options before -- govern the sweep, with --threads as the runs at once, and those "
          "after it each run. --output gets a row for each run, as CSV. A run that fails, or "
          "meets its limit, is a row like any other. “ponder compare MODULE ACTION …” is a sweep "
          "over the action’s algorithms, with 10 seconds for each unless --time-limit is "
          "given."),
      .flags = PONDER_ACTION_PARALLEL | PONDER_ACTION_STANDS_ALONE,
      .options = options,
      .metrics = metrics,
      .scalars = scalars,
      .examples = examples,
      .usages = usages,
  },
  { 0 },
};

const PonderModule ponder_lab_module = {
  .name = "lab",
  .title = N_ ("Experiments"),
  .summary = N_ ("Experiments over any action, on one machine or a cluster"),
  .actions = actions,
};
