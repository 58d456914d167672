/* A module that exists only in the tests. */
#include "common/protocol/action.h"

static const PonderChoice manners[] = { { "whole" }, { "words" }, { 0 } };

static const PonderOption read_options[] = {
  { .name = "file",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_REPEATED | PONDER_OPTION_NAMED | PONDER_OPTION_FOLDER,
    .help = "Files or folders" },
  { .name = "model",
    .type = PONDER_OPTION_INPUT,
    .flags = PONDER_OPTION_IN_PLACE,
    .help = "A file that is never copied" },
  { .name = "manner",
    .type = PONDER_OPTION_CHOICE,
    .help = "Has no effect",
    .fallback = "whole",
    .choices = manners },
  { .name = "colours",
    .type = PONDER_OPTION_INTEGER,
    .help = "Has no effect",
    .minimum = -5,
    .maximum = 20,
    .only_with = "manner=words" },
  { 0 },
};

static const PonderOption count_options[] = {
  { .name = "count",
    .type = PONDER_OPTION_INTEGER,
    .help = "How many",
    .fallback = "10",
    .maximum = 1e9 },
  { 0 },
};

static const PonderOption table_options[] = {
  { .name = "file", .type = PONDER_OPTION_INPUT, .flags = PONDER_OPTION_REQUIRED, .help = "CSV" },
  { 0 },
};

static const PonderChoice faults[] = { { "crash" },   { "deaf" }, { "counted" }, { "uncounted" },
                                       { "diverge" }, { "slow" }, { 0 } };

static const PonderOption fail_options[] = {
  { .name = "fault",
    .type = PONDER_OPTION_CHOICE,
    .flags = PONDER_OPTION_REQUIRED,
    .help = "How",
    .choices = faults },
  { 0 },
};

static const PonderFigure metrics[] = { { "steps", "Steps" }, { 0 } };
static const PonderUsage usages[] = { { "With the defaults", "" }, { 0 } };

static const PonderAction actions[] = {
  { .name = "read", .summary = "Give back the inputs", .options = read_options, .usages = usages },
  { .name = "table",
    .summary = "Give back a table as the Experiments page reads it",
    .options = table_options,
    .usages = usages },
  { .name = "fill",
    .summary = "Give two long arrays, and a step for each item",
    .flags = PONDER_ACTION_DRAWS_SEED,
    .options = count_options,
    .usages = usages },
  { .name = "train",
    .summary = "Add up random numbers, one a millisecond, with checkpoints",
    .flags = PONDER_ACTION_PARALLEL,
    .options = count_options,
    .metrics = metrics,
    .usages = usages },
  { .name = "fail",
    .summary = "Misbehave",
    .options = fail_options,
    .metrics = metrics,
    .usages = usages },
  { 0 },
};

static void
word_step (PonderStep step, GString *words)
{
  g_string_append_printf (words, "Item %" G_GINT64_FORMAT, ponder_step_integer (step, "item"));
}

const PonderModule ponder_probe_module = { .name = "probe",
                                           .title = "Probe",
                                           .summary = "For the tests",
                                           .actions = actions,
                                           .word_step = word_step,
                                           .draws_in_colour = TRUE };
