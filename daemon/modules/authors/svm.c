#include "daemon/modules/authors/svm.h"

#define SMOOTHING 0.25F
#define COST 1.0F
#define N_EPOCHS 6

/* So many can be copied in the time that huge pages save on one letter. */
#define BYTES_A_LETTER 16

/* The share of the loss shown that each sentence makes up. */
#define LOSS_RATE 0.002

struct _PonderSvmTrainer
{
  const PonderCorpus *corpus;
  PonderMonitor *monitor;
  guint n_authors;
  PonderKeyIndex index;
  guint32 *features; /* of each sentence in turn */
  gsize *starts;
  PonderSvmRow *rows;
  float *biases;
  PonderLanes *duals; /* for each sentence */
  guint32 *turns;     /* the sentences of a fit, in the order of an epoch */
  guint32 n_turns;
  double loss;
};

typedef struct
{
  const guint32 *numbers;
  gsize count;
} FeatureList;

static gsize
count_groups (guint n_authors)
{
  return (n_authors + PONDER_LANES - 1) / PONDER_LANES;
}

/* The sum of the weights, and 1 over the sentence's length, or 0 where it has none. */
static inline PonderSvmRow
add_up (const PonderSvmRow *rows, FeatureList list)
{
  PonderSvmRow sum = { { 0 }, { 0 } };

  for (gsize i = 0; i < list.count; i++)
    {
      sum.weight += rows[list.numbers[i]].weight;
      sum.scale += rows[list.numbers[i]].scale;
    }
  for (guint lane = 0; lane < PONDER_LANES; lane++)
    sum.scale[lane] = sum.scale[lane] > 0 ? 1 / sqrtf (sum.scale[lane]) : 0;
  return sum;
}

/* Sets the scores of the four authors from `first`, and gives the factor of their weights. */
static PonderLanes
score_group (const PonderSvm *self, guint first, FeatureList list, float *scores)
{
  PonderSvmRow sum = add_up (self->rows + (gsize) first / PONDER_LANES * self->keys.count, list);

  for (guint author = first; author < MIN (first + PONDER_LANES, self->n_authors); author++)
    scores[author] = sum.weight[author - first] * sum.scale[author - first] + self->biases[author];
  return sum.scale;
}

gboolean
ponder_svm_load (PonderSvm *self, const PonderModel *model, guint n_authors)
{
  if (!ponder_key_table_load (&self->keys, model, "features"))
    return FALSE;
  self->n_authors = n_authors;
  self->biases = ponder_model_data (model, "svm_biases", PONDER_TENSOR_F32, n_authors);
  self->rows = ponder_model_data (model, "svm_rows", PONDER_TENSOR_F32,
                                  count_groups (n_authors) * self->keys.count * 2 * PONDER_LANES);
  return self->biases != NULL && self->rows != NULL;
}

gpointer
ponder_svm_copy (PonderSvm *self, gsize n_letters, PonderMonitor *monitor)
{
  gsize slots = (self->keys.mask + 1) * sizeof *self->keys.slots;
  gsize rows = count_groups (self->n_authors) * self->keys.count * sizeof *self->rows;

  if (n_letters * BYTES_A_LETTER < slots + rows
      || 2 * (slots + rows) > ponder_memory_left (monitor))
    return NULL;

  char *block = ponder_new (monitor, char, rows + slots);
  if (block != NULL)
    {
      self->rows = memcpy (block, self->rows, rows);
      self->keys.slots = memcpy (block + rows, self->keys.slots, slots);
    }
  return block;
}

void
ponder_svm_score (const PonderSvm *self, PonderFeatures *features, float *scores, double factor,
                  double *by_word)
{
  guint32 *numbers = features->numbers;
  FeatureList known = { numbers, 0 };

  for (guint i = 0; i < features->count; i++)
    ponder_key_prefetch (&self->keys, features->keys[i]);
  for (guint i = 0; i < features->count; i++)
    if ((numbers[known.count] = ponder_key_find (&self->keys, features->keys[i])) != PONDER_NO_KEY)
      {
        __builtin_prefetch (&self->rows[numbers[known.count]]);
        features->words[known.count++] = features->words[i];
      }

  for (guint first = 0; first < self->n_authors; first += PONDER_LANES)
    {
      const PonderSvmRow *rows = self->rows + (gsize) first / PONDER_LANES * self->keys.count;
      PonderLanes shrink = score_group (self, first, known, scores);
      for (gsize i = 0; by_word != NULL && i < known.count; i++)
        for (guint lane = 0; lane < MIN (PONDER_LANES, self->n_authors - first); lane++)
          by_word[(gsize) features->words[i] * self->n_authors + first + lane] +=
              factor * rows[numbers[i]].weight[lane] * shrink[lane];
    }
}

static gboolean
add_sentence (PonderSvmTrainer *self, gsize sentence, const PonderFeatures *found)
{
  gsize start = self->starts[sentence];

  if (!ponder_key_index_reserve (&self->index, found->count, self->monitor)
      || !ponder_reserve (self->monitor, self->features, start + found->count))
    return FALSE;
  for (guint i = 0; i < found->count; i++)
    ponder_key_prefetch (&self->index.table, found->keys[i]);
  for (guint i = 0; i < found->count; i++)
    self->features[start + i] = ponder_key_index_add (&self->index, found->keys[i]);
  self->starts[sentence + 1] = start + found->count;
  return ponder_work_goes_on (self->monitor);
}

PonderSvmTrainer *
ponder_svm_trainer_new (const PonderCorpus *corpus, gboolean with_positions, PonderMonitor *monitor)
{
  g_autoptr (PonderSvmTrainer) self = g_new (PonderSvmTrainer, 1);
  g_auto (PonderFeatures) found = { 0 };
  gsize n_groups = count_groups (corpus->names->len);

  *self = (PonderSvmTrainer){ corpus, monitor, corpus->names->len, .loss = 1 };
  self->starts = ponder_new (monitor, gsize, corpus->n_sentences + 1);
  self->duals = ponder_new (monitor, PonderLanes, corpus->n_sentences);
  self->turns = ponder_new (monitor, guint32, corpus->n_sentences);
  self->biases = ponder_new (monitor, float, n_groups *PONDER_LANES);
  if (self->starts == NULL || self->duals == NULL || self->turns == NULL || self->biases == NULL)
    return NULL;
  for (gsize i = 0; i < corpus->n_sentences; i++)
    {
      ponder_features_find (&found, ponder_corpus_letters (corpus, i), with_positions);
      if (!add_sentence (self, i, &found))
        return NULL;
    }
  self->rows = ponder_new (monitor, PonderSvmRow, n_groups * self->index.table.count);
  return self->rows != NULL ? g_steal_pointer (&self) : NULL;
}

void
ponder_svm_trainer_free (PonderSvmTrainer *self)
{
  ponder_key_index_clear (&self->index);
  ponder_memory_free (self->features);
  ponder_memory_free (self->starts);
  ponder_memory_free (self->rows);
  ponder_memory_free (self->biases);
  ponder_memory_free (self->duals);
  ponder_memory_free (self->turns);
  g_free (self);
}

guint32
ponder_svm_trainer_size (const PonderSvmTrainer *self)
{
  return self->index.table.count;
}

static FeatureList
features_of (const PonderSvmTrainer *self, gsize sentence)
{
  return (FeatureList){ self->features + self->starts[sentence],
                        self->starts[sentence + 1] - self->starts[sentence] };
}

/* 1 in the lane of the sentence's author, if that is one of the four from `first`. */
static PonderLanes
mark_author (const PonderSvmTrainer *self, gsize sentence, guint first)
{
  guint lane = self->corpus->sentences[sentence].author - first;

  return (PonderLanes){ (float) (lane == 0), (float) (lane == 1), (float) (lane == 2),
                        (float) (lane == 3) };
}

/* Sets each scale to |ln (the feature's share in the author / its share in the rest)|, and each
 * weight to 0. On the way the two hold those two counts. */
static gboolean
find_scales (PonderSvmTrainer *self, PonderSvmRow *rows, guint first)
{
  guint32 size = self->index.table.count, n_met = 0;
  double own[PONDER_LANES] = { 0 }, all = 0;
  PonderLanes balance;

  memset (rows, 0, size * sizeof *rows);
  for (guint32 turn = 0; turn < self->n_turns; turn++)
    {
      FeatureList list = features_of (self, self->turns[turn]);
      PonderLanes is_own = mark_author (self, self->turns[turn], first);
      for (gsize i = 0; i < list.count; i++)
        {
          rows[list.numbers[i]].weight += is_own;
          rows[list.numbers[i]].scale += 1 - is_own;
        }
      for (guint lane = 0; lane < PONDER_LANES; lane++)
        own[lane] += is_own[lane] * (double) list.count;
      all += (double) list.count;
      if (!ponder_work_goes_on (self->monitor))
        return FALSE;
    }

  for (guint32 i = 0; i < size; i++)
    n_met += rows[i].weight[0] + rows[i].scale[0] > 0;
  for (guint lane = 0; lane < PONDER_LANES; lane++)
    balance[lane] = (float) ((all - own[lane] + SMOOTHING * (double) n_met)
                             / (own[lane] + SMOOTHING * (double) n_met));
  for (guint32 i = 0; i < size; i++)
    {
      PonderLanes ratio = balance * (rows[i].weight + SMOOTHING) / (rows[i].scale + SMOOTHING);
      gboolean is_met = rows[i].weight[0] + rows[i].scale[0] > 0;
      rows[i] = (PonderSvmRow){ { 0 }, { 0 } };
      for (guint lane = 0; is_met && lane < MIN (PONDER_LANES, self->n_authors - first); lane++)
        rows[i].scale[lane] = fabsf (logf (ratio[lane]));
    }
  return TRUE;
}

/* Moves the sentence's dual variables to their best values, given all the others. */
static void
descend (PonderSvmTrainer *self, PonderSvmRow *rows, guint first, guint32 sentence)
{
  /* The sentence's squared length, the bias's, and the squared hinge's own term. */
  const float ridge = 1 / (2 * COST), curvature = 1 + 1 + ridge;
  FeatureList list = features_of (self, sentence);
  PonderSvmRow sum = add_up (rows, list);
  PonderLanes sign = 2 * mark_author (self, sentence, first) - 1, change = { 0 };
  guint n_lanes = MIN (PONDER_LANES, self->n_authors - first);
  gboolean has_changed = FALSE;
  float loss = 0;

  for (guint lane = 0; lane < n_lanes; lane++)
    {
      float *bias = &self->biases[first + lane], dual = self->duals[sentence][lane];
      float shortfall = 1 - sign[lane] * (sum.weight[lane] * sum.scale[lane] + *bias);
      float step = MAX ((shortfall - ridge * dual) / curvature, -dual);

      self->duals[sentence][lane] += step;
      *bias += step * sign[lane];
      change[lane] = step * sign[lane] * sum.scale[lane];
      has_changed |= step != 0;
      loss += shortfall > 0 ? shortfall * shortfall : 0;
    }
  for (gsize i = 0; has_changed && i < list.count; i++)
    rows[list.numbers[i]].weight += change * rows[list.numbers[i]].scale;
  self->loss += MAX (LOSS_RATE, 4.0 / (self->n_turns + 4)) * (loss / (float) n_lanes - self->loss);
}

static gboolean
run_epoch (PonderSvmTrainer *self, PonderSvmRow *rows, guint first, PonderRandom *random)
{
  guint32 *turns = self->turns;

  for (guint32 left = self->n_turns; left > 1; left--)
    {
      guint32 other = ponder_random_below (random, left), moved = turns[other];
      turns[other] = turns[left - 1];
      turns[left - 1] = moved;
    }
  for (guint32 turn = 0; turn < self->n_turns; turn++)
    {
      guint32 later = turns[MIN (turn + 4, self->n_turns - 1)];
      FeatureList soon = features_of (self, turns[MIN (turn + 2, self->n_turns - 1)]);
      FeatureList next = features_of (self, turns[MIN (turn + 1, self->n_turns - 1)]);

      __builtin_prefetch (&self->starts[later]);
      __builtin_prefetch (&self->duals[later]);
      __builtin_prefetch (&self->corpus->sentences[later].author);
      for (gsize i = 0; i < soon.count; i += 64 / sizeof (guint32))
        __builtin_prefetch (&soon.numbers[i]);
      for (gsize i = 0; i < next.count; i++)
        __builtin_prefetch (&rows[next.numbers[i]], 0, 2);
      descend (self, rows, first, turns[turn]);
      if (turn % 16 == 0)
        ponder_monitor_metric (self->monitor, "loss", self->loss);
      if (!ponder_work_goes_on (self->monitor))
        return FALSE;
    }
  return TRUE;
}

gboolean
ponder_svm_trainer_fit (PonderSvmTrainer *self, guint fold, guint64 seed)
{
  for (guint first = 0; first < self->n_authors; first += PONDER_LANES)
    {
      PonderSvmRow *rows = self->rows + (gsize) first / PONDER_LANES * self->index.table.count;
      PonderRandom random = ponder_random_new (seed, fold);

      self->n_turns = 0;
      for (gsize i = 0; i < self->corpus->n_sentences; i++)
        if (self->corpus->sentences[i].fold != fold)
          self->turns[self->n_turns++] = (guint32) i;
      memset (self->duals, 0, self->corpus->n_sentences * sizeof *self->duals);
      memset (self->biases + first, 0, PONDER_LANES * sizeof (float));
      if (!find_scales (self, rows, first))
        return FALSE;
      for (guint epoch = 0; epoch < N_EPOCHS; epoch++)
        if (!run_epoch (self, rows, first, &random))
          return FALSE;
    }
  return TRUE;
}

void
ponder_svm_trainer_score (const PonderSvmTrainer *self, gsize sentence, float *scores)
{
  PonderSvm fitted = { self->index.table, self->rows, self->biases, self->n_authors };

  for (guint first = 0; first < self->n_authors; first += PONDER_LANES)
    score_group (&fitted, first, features_of (self, sentence), scores);
}

void
ponder_svm_trainer_store (PonderSvmTrainer *self, PonderModel *model)
{
  PonderTensor rows = { PONDER_TENSOR_F32,
                        g_steal_pointer (&self->rows),
                        4,
                        { count_groups (self->n_authors), self->index.table.count, 2,
                          PONDER_LANES } };
  PonderTensor biases = {
    PONDER_TENSOR_F32, g_steal_pointer (&self->biases), 1, { self->n_authors }
  };

  ponder_model_add (model, "svm_rows", rows, ponder_memory_free);
  ponder_model_add (model, "svm_biases", biases, ponder_memory_free);
  ponder_key_index_store (&self->index, model, "features");
}
