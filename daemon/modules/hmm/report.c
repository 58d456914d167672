#include "daemon/modules/hmm/report.h"

#include "common/base/numbers.h"
#include "common/base/words.h"

#define DIGITS 6
#define GAP 2

int
ponder_hmm_width_of (GStrv names, int least)
{
  for (GStrv name = names; *name != NULL; name++)
    least = MAX (least, (int) g_utf8_strlen (*name, -1));
  return least;
}

typedef struct
{
  const char *name;
  const double *first; /* the number for the first state */
  gsize step;          /* from one state's to the next */
} Column;

static int
measure (const PonderHmm *model, const Column *column)
{
  gsize width = (gsize) g_utf8_strlen (column->name, -1);

  for (gsize i = 0; i < model->n_states; i++)
    width =
        MAX (width, strlen (ponder_number_rounded (column->first[i * column->step], DIGITS).text));
  return (int) width + GAP;
}

/* A row for each state. */
static void
print_table (GString *text, const PonderHmm *model, const char *title, const GArray *columns)
{
  int margin = ponder_hmm_width_of (model->states, (int) strlen ("Transition"));
  g_autofree int *widths = g_new (int, columns->len);

  ponder_append_padded (text, title, -margin);
  for (guint k = 0; k < columns->len; k++)
    {
      widths[k] = measure (model, &g_array_index (columns, Column, k));
      ponder_append_padded (text, g_array_index (columns, Column, k).name, widths[k]);
    }
  for (guint i = 0; i < model->n_states; i++)
    {
      ponder_append_padded (g_string_append_c (text, '\n'), model->states[i], -margin);
      for (guint k = 0; k < columns->len; k++)
        {
          const Column *column = &g_array_index (columns, Column, k);
          ponder_append_padded (
              text, ponder_number_rounded (column->first[i * column->step], DIGITS).text,
              widths[k]);
        }
    }
  g_string_append_c (text, '\n');
}

static void
print_tables (GString *text, const PonderHmm *model)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (Column));

  if (ponder_hmm_starts_from_prior (model))
    g_array_append_vals (columns, &(Column){ "prior", model->prior, 1 }, 1);
  g_array_append_vals (columns, &(Column){ "chance", model->start, 1 }, 1);
  print_table (text, model, "Start", columns);

  g_array_set_size (columns, 0);
  for (guint j = 0; j < model->n_states; j++)
    g_array_append_vals (columns,
                         &(Column){ model->states[j], model->transition + j, model->n_states }, 1);
  if (model->has_end)
    g_array_append_vals (columns, &(Column){ "(end)", model->end, 1 }, 1);
  print_table (g_string_append_c (text, '\n'), model, "Transition", columns);

  g_array_set_size (columns, 0);
  for (guint k = 0; k < model->n_symbols; k++)
    g_array_append_vals (columns,
                         &(Column){ model->symbols[k], model->emission + k, model->n_symbols }, 1);
  print_table (g_string_append_c (text, '\n'), model, "Emission", columns);
}

void
ponder_hmm_report_model (PonderResult *result, const PonderHmm *model)
{
  if (ponder_result_has_room (result, model->n_chances + model->n_states + model->n_symbols))
    {
      ponder_hmm_write (model, &result->fields, "model");
      print_tables (result->text, model);
    }
  else
    g_string_append_printf (result->text,
                            "A model of %u states and %u symbols, too large to print\n",
                            model->n_states, model->n_symbols);

  GString *output = ponder_result_begin_output (result, "model.json");
  g_autofree char *json = output != NULL ? ponder_hmm_print (model, NULL) : NULL;
  if (output != NULL)
    g_string_append (output, json);
}

void
ponder_hmm_report_file (PonderResult *result, const char *name, GString *contents)
{
  GString *file = ponder_result_begin_output (result, name);

  if (file == NULL)
    return;

  GString empty = *file;
  *file = *contents;
  *contents = empty;
}

void
ponder_hmm_report_dead_end (PonderResult *result, const PonderHmmInputs *inputs,
                            PonderHmmDeadEnd dead_end)
{
  const PonderHmmSequence *sequence = &inputs->observations->sequences[dead_end.sequence];

  ponder_result_say_no (
      result, TRUE,
      dead_end.is_at_end
          ? N_ ("Sequence %u (line %u) is impossible at position %zu: no path can end after “%s”")
          : N_ ("Sequence %u (line %u) is impossible at position %zu: no path can show “%s” there"),
      dead_end.sequence + 1, sequence->line, dead_end.position,
      inputs->model->symbols[sequence->symbols[dead_end.position - 1]]);
}

void
ponder_hmm_write_names (PonderWriter *writer, const char *key, GStrv names,
                        const PonderHmmIndex *indices, gsize count)
{
  ponder_write_begin_array (writer, key);
  for (gsize i = 0; i < count; i++)
    ponder_write_string (writer, NULL, names[indices[i]]);
  ponder_write_end (writer);
}
