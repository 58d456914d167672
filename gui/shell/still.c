#include "gui/shell/still.h"

#include "common/protocol/input.h"

PonderStill
ponder_still_of (PonderRun *run)
{
  const PonderTrace *trace = ponder_run_trace (run);

  return (PonderStill){ run, ponder_run_params (run), ponder_run_answer (run),
                        ponder_json_string (ponder_run_record (run), "folder", NULL),
                        ponder_trace_step (trace,
                                           trace != NULL ? ponder_trace_length (trace) - 1 : 0) };
}

gboolean
ponder_still_has_file (const PonderStill *self)
{
  return ponder_json_object (self->params, "file") != NULL;
}

PonderReader *
ponder_still_open (const PonderStill *self, const char *text, GError **error)
{
  if (ponder_still_has_file (self))
    return ponder_params_open_input (self->params, "file", self->folder, error);
  return text != NULL ? ponder_reader_new_for_text (_ ("Text"), text, error) : NULL;
}

PonderReader *
ponder_params_open_input (JsonObject *params, const char *option, const char *folder,
                          GError **error)
{
  JsonObject *input = ponder_json_object (params, option);

  return ponder_input_check_unchanged (input, error) ? ponder_input_open (
             input, folder, ponder_json_string (params, "encoding", NULL), error)
                                                     : NULL;
}
