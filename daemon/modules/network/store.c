#include "daemon/modules/network/store.h"

#include "common/base/numbers.h"

#define KIND "network"
#define VERSION 1

/* JSON: an object for each column, with its `name` and its `words` where it has them. */
static char *
describe_columns (const PonderSheet *sheet)
{
  PonderWriter writer = ponder_writer_new ();

  ponder_write_begin_array (&writer, NULL);
  for (const PonderColumn *column = sheet->columns; column < sheet->columns + sheet->n_columns;
       column++)
    {
      ponder_write_begin_object (&writer, NULL);
      if (column->name != NULL)
        ponder_write_string (&writer, "name", column->name);
      if (column->words != NULL)
        {
          ponder_write_begin_array (&writer, "words");
          for (guint i = 0; i < column->words->len; i++)
            ponder_write_string (&writer, NULL, column->words->pdata[i]);
          ponder_write_end (&writer);
        }
      ponder_write_end (&writer);
    }
  return ponder_writer_finish (&writer);
}

static void
add_numbers (PonderModel *model, const char *name, const double *numbers, guint count)
{
  ponder_model_add (model, name, (PonderTensor){ PONDER_TENSOR_F64, numbers, 1, { count } }, NULL);
}

gboolean
ponder_predictor_deliver (const PonderPredictor *self, PonderJob *job, PonderResult *result,
                          GError **error)
{
  const char *chosen = ponder_job_text (job, "output"), *folder = ponder_job_folder (job);

  if (chosen == NULL && folder == NULL)
    return TRUE;

  g_autofree char *path =
      chosen != NULL ? g_strdup (chosen) : g_build_filename (folder, "model.safetensors", NULL);
  g_autofree char *columns = describe_columns (self->columns);
  g_autoptr (PonderModel) model = ponder_model_new (KIND, VERSION);

  ponder_model_set (model, "columns", columns);
  ponder_model_set (model, "targets", ponder_number (self->columns->n_targets).text);
  ponder_model_add_network (model, self->network);
  add_numbers (model, "input.shift", self->inputs.shifts, self->inputs.count);
  add_numbers (model, "input.scale", self->inputs.scales, self->inputs.count);
  add_numbers (model, "output.shift", self->outputs.shifts, self->outputs.count);
  add_numbers (model, "output.scale", self->outputs.scales, self->outputs.count);
  return ponder_model_deliver (model, result, path, error);
}

static gboolean
read_column (JsonObject *object, PonderColumn *column)
{
  JsonArray *words = ponder_json_array (object, "words");

  column->name = g_strdup (ponder_json_string (object, "name", NULL));
  column->words = ponder_json_length (words) > 0 ? g_ptr_array_new_with_free_func (g_free) : NULL;
  for (guint i = 0; i < ponder_json_length (words); i++)
    {
      const char *word = ponder_node_string (json_array_get_element (words, i));
      if (word == NULL)
        return FALSE;
      g_ptr_array_add (column->words, g_strdup (word));
    }
  return TRUE;
}

static PonderSheet *
read_columns (const PonderModel *model)
{
  const char *text = ponder_model_get (model, "columns");
  g_autoptr (JsonNode) node = text != NULL ? ponder_json_parse (text, -1, NULL) : NULL;
  JsonArray *columns = ponder_node_array (node);
  double n_targets = ponder_model_get_number (model, "targets");

  if (!(n_targets >= 1 && n_targets < ponder_json_length (columns)))
    return NULL;

  g_autoptr (PonderSheet) sheet = ponder_sheet_new (ponder_json_length (columns));
  sheet->n_targets = (guint) n_targets;
  for (guint i = 0; i < sheet->n_columns; i++)
    if (!read_column (ponder_node_object (json_array_get_element (columns, i)), &sheet->columns[i])
        || (i >= ponder_sheet_count_inputs (sheet) && sheet->n_targets > 1
            && sheet->columns[i].words != NULL))
      return NULL;
  return g_steal_pointer (&sheet);
}

static gboolean
read_numbers (const PonderModel *model, const char *name, double *numbers, guint count)
{
  const double *stored = ponder_model_data (model, name, PONDER_TENSOR_F64, count);

  if (stored != NULL)
    memcpy (numbers, stored, count * sizeof (double));
  return stored != NULL;
}

static gboolean
read_scalings (PonderPredictor *self, const PonderModel *model)
{
  return read_numbers (model, "input.shift", self->inputs.shifts, self->inputs.count)
         && read_numbers (model, "input.scale", self->inputs.scales, self->inputs.count)
         && read_numbers (model, "output.shift", self->outputs.shifts, self->outputs.count)
         && read_numbers (model, "output.scale", self->outputs.scales, self->outputs.count);
}

static gboolean
fits_its_columns (const PonderPredictor *self)
{
  PonderNetworkShape expected = ponder_predictor_shape (self), *found = &self->network->shape;

  return found->n_inputs == expected.n_inputs && found->n_heads == 1
         && found->heads[0].kind == expected.heads[0].kind
         && found->heads[0].width == expected.heads[0].width;
}

/* One unit counts the inputs that are on, and the other takes away 2 where both are. */
static PonderPredictor *
new_xor (PonderMonitor *monitor)
{
  static const float weights[] = { 1, 1, 1, 1, 0, -1, 1, -2, 0 };
  g_autoptr (PonderSheet) sheet = ponder_sheet_new (3);

  sheet->n_targets = 1;

  g_autoptr (PonderPredictor) self = ponder_predictor_new (sheet);
  PonderNetworkShape shape = ponder_predictor_shape (self);
  shape.hidden[shape.n_hidden++] = 2;
  shape.activation = PONDER_ACTIVATION_RELU;
  if ((self->network = ponder_network_new (&shape, monitor)) == NULL)
    return NULL;
  memcpy (self->network->weights, weights, sizeof weights);
  return g_steal_pointer (&self);
}

PonderPredictor *
ponder_predictor_open (PonderJob *job, GError **error)
{
  if (!ponder_job_has (job, "model") && ponder_job_has (job, "example"))
    return new_xor (ponder_job_monitor (job));

  g_autoptr (PonderModel) model = ponder_model_open_input (job, "model", KIND, VERSION, error);
  return model != NULL ? ponder_predictor_from_model (model, ponder_job_monitor (job), error)
                       : NULL;
}

PonderPredictor *
ponder_predictor_from_model (const PonderModel *model, PonderMonitor *monitor, GError **error)
{
  g_autoptr (PonderSheet) sheet = read_columns (model);
  g_autoptr (PonderPredictor) self = sheet != NULL ? ponder_predictor_new (sheet) : NULL;
  if (self != NULL && read_scalings (self, model))
    {
      self->network = ponder_model_get_network (model, monitor, error);
      if (self->network == NULL)
        return NULL;
      if (fits_its_columns (self))
        return g_steal_pointer (&self);
    }
  ponder_model_fail_damaged (model, error);
  return NULL;
}
