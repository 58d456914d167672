#include "daemon/modules/gridworld/sweep.h"

#include "daemon/algorithms/lockstep.h"
#include "daemon/algorithms/memory.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Threads take bands of rows of about this many cells, which is some 40 µs of work. */
#define BAND_CELLS 16384
#define BANDS_PER_THREAD 2
#define LANES 4

/* The bits of a cell's ways, in the order in which doubling brings them to the sign. */
#define WAY_LEAVES(heading) (0x80 >> (heading))
#define WAY_IS_OPEN 0x08

struct _PonderSweeper
{
  const PonderGrid *grid;
  PonderGridRules rules;
  PonderMonitor *monitor;
  PonderLockstep *threads;
  int band_rows;
  guint n_bands;
  guint8 *ways;       /* of each cell */
  gboolean *is_tuned; /* of each row */

  /* Of the sweep under way. */
  const double *values;
  const guint8 *policy;
  double *next;
  double *residuals; /* of each band */
};

static double
sweep_row_plainly (const PonderSweeper *self, int row)
{
  double residual = 0, q[PONDER_N_HEADINGS];

  for (PonderCell cell = { row, 0 }; cell.column < self->grid->columns; cell.column++)
    {
      gsize at = ponder_grid_index (self->grid, cell);
      double value = self->values[at];

      if (self->grid->kinds[at] == PONDER_GRID_OPEN)
        {
          ponder_grid_q_values (self->grid, &self->rules, self->values, cell, q);
          value = self->policy != NULL ? q[self->policy[at]] : ponder_grid_best_value (q);
        }
      self->next[at] = value;
      residual = MAX (residual, fabs (value - self->values[at]));
    }
  return residual;
}

#ifdef __x86_64__

#define VECTOR_INLINE static inline __attribute__ ((target ("avx2"), always_inline))

/* Four bytes, each in a lane of its own with its bit `sign` as the lane's highest. */
VECTOR_INLINE __m256i
spread (const guint8 *bytes, int sign)
{
  gint32 packed;

  memcpy (&packed, bytes, sizeof packed);
  return _mm256_slli_epi64 (_mm256_cvtepu8_epi64 (_mm_cvtsi32_si128 (packed)), 63 - sign);
}

/* Takes `yes` in the lanes whose highest bit is set, and moves the next bit up. */
VECTOR_INLINE __m256d
choose (__m256i *bits, __m256d yes, __m256d no)
{
  __m256d chosen = _mm256_blendv_pd (no, yes, _mm256_castsi256_pd (*bits));

  *bits = _mm256_add_epi64 (*bits, *bits);
  return chosen;
}

/* In the order of the plain sum, so that it rounds alike. */
VECTOR_INLINE __m256d
expect (const PonderGridRules *rules, __m256d ahead, __m256d right, __m256d left, __m256d back)
{
  return rules->noise[0] * ahead + rules->noise[1] * right + rules->noise[2] * left
         + rules->noise[3] * back;
}

/* Four cells at a time, with no branch: it loads every neighbour, and the ways then choose between
 * that and the cell itself. The last four overlap those before, which a synchronous sweep allows.
 */
VECTOR_INLINE double
sweep_lanes (const PonderSweeper *self, int row, gboolean follows_policy)
{
  const PonderGridRules rules = self->rules;
  const gsize width = (gsize) self->grid->columns, start = (gsize) row * width;
  const double *values = self->values;
  const guint8 *all_ways = self->ways, *policy = self->policy;
  double *next = self->next;
  __m256d residual = _mm256_setzero_pd ();

  for (gsize column = 0; column < width; column += LANES)
    {
      gsize at = start + MIN (column, width - LANES);
      __m256i ways = spread (all_ways + at, 7);
      __m256d here = _mm256_loadu_pd (values + at);
      __m256d north = choose (&ways, _mm256_loadu_pd (values + at - width), here);
      __m256d east = choose (&ways, _mm256_loadu_pd (values + at + 1), here);
      __m256d south = choose (&ways, _mm256_loadu_pd (values + at + width), here);
      __m256d west = choose (&ways, _mm256_loadu_pd (values + at - 1), here);
      __m256d going_north = expect (&rules, north, east, west, south);
      __m256d going_east = expect (&rules, east, south, north, west);
      __m256d going_south = expect (&rules, south, west, east, north);
      __m256d going_west = expect (&rules, west, north, south, east);
      __m256d expected;

      if (follows_policy)
        {
          __m256i actions = spread (policy + at, 1), again = actions;
          __m256d upright = choose (&actions, going_south, going_north);
          __m256d sideways = choose (&again, going_west, going_east);
          expected = choose (&actions, sideways, upright);
        }
      else
        expected = _mm256_max_pd (_mm256_max_pd (going_north, going_east),
                                  _mm256_max_pd (going_south, going_west));

      __m256d value = choose (&ways, rules.living_reward + rules.discount * expected, here);
      _mm256_storeu_pd (next + at, value);
      residual = _mm256_max_pd (residual, _mm256_andnot_pd (_mm256_set1_pd (-0.0), value - here));
    }
  return MAX (MAX (residual[0], residual[1]), MAX (residual[2], residual[3]));
}

static __attribute__ ((target ("avx2"))) double
sweep_row_tuned (const PonderSweeper *self, int row)
{
  return self->policy != NULL ? sweep_lanes (self, row, TRUE) : sweep_lanes (self, row, FALSE);
}

#define HAS_VECTORS __builtin_cpu_supports ("avx2")
#else
#define HAS_VECTORS FALSE
#define sweep_row_tuned sweep_row_plainly
#endif

static void
sweep_band (guint band, gpointer data)
{
  PonderSweeper *self = data;
  int first = (int) band * self->band_rows, end = MIN (first + self->band_rows, self->grid->rows);
  double residual = 0;

  if (ponder_monitor_stopped (self->monitor))
    return;
  for (int row = first; row < end; row++)
    {
      double change =
          self->is_tuned[row] ? sweep_row_tuned (self, row) : sweep_row_plainly (self, row);
      residual = MAX (residual, change);
    }
  self->residuals[band] = residual;
}

/* The vector path reads the rows on both sides, and knows nothing of rewards on entry. */
static void
survey_row (PonderSweeper *self, int row)
{
  const PonderGrid *grid = self->grid;
  gboolean is_tuned = HAS_VECTORS && grid->columns >= LANES && row > 0 && row + 1 < grid->rows;

  for (PonderCell cell = { row, 0 }; cell.column < grid->columns; cell.column++)
    {
      guint ways = ponder_grid_kind (grid, cell) == PONDER_GRID_OPEN ? WAY_IS_OPEN : 0;
      for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
        {
          PonderCell to = ponder_grid_move (grid, cell, heading);
          ways |= ponder_cell_equal (to, cell) ? 0 : WAY_LEAVES (heading);
          is_tuned &= ponder_grid_entry_reward (grid, ponder_grid_index (grid, to)) == 0;
        }
      self->ways[ponder_grid_index (grid, cell)] = (guint8) ways;
    }
  self->is_tuned[row] = is_tuned;
}

PonderSweeper *
ponder_sweeper_new (const PonderGrid *grid, const PonderGridRules *rules, guint n_threads,
                    PonderMonitor *monitor)
{
  guint8 *ways = ponder_new (monitor, guint8, ponder_grid_size (grid));
  if (ways == NULL)
    return NULL;

  PonderSweeper *self = g_new (PonderSweeper, 1);
  int band_rows = BAND_CELLS / grid->columns;
  guint n_bands = (guint) ((grid->rows + band_rows - 1) / band_rows);

  *self = (PonderSweeper){
    .grid = grid,
    .rules = *rules,
    .monitor = monitor,
    .threads = ponder_lockstep_new (MIN (n_threads, n_bands / BANDS_PER_THREAD), n_bands,
                                    sweep_band, self),
    .band_rows = band_rows,
    .n_bands = n_bands,
    .ways = ways,
    .is_tuned = g_new0 (gboolean, grid->rows),
    .residuals = g_new0 (double, n_bands),
  };
  for (int row = 0; row < grid->rows && !ponder_monitor_stopped (monitor); row++)
    survey_row (self, row);
  return self;
}

void
ponder_sweeper_keep_plain (PonderSweeper *self)
{
  memset (self->is_tuned, 0, (gsize) self->grid->rows * sizeof *self->is_tuned);
}

double
ponder_sweeper_sweep (PonderSweeper *self, const double *values, const guint8 *policy, double *next)
{
  double residual = 0;

  self->values = values;
  self->policy = policy;
  self->next = next;
  ponder_lockstep_run (self->threads);
  for (guint band = 0; band < self->n_bands; band++)
    residual = MAX (residual, self->residuals[band]);
  return ponder_monitor_stopped (self->monitor) ? NAN : residual;
}

void
ponder_sweeper_free (PonderSweeper *self)
{
  ponder_lockstep_free (self->threads);
  ponder_memory_free (self->ways);
  g_free (self->is_tuned);
  g_free (self->residuals);
  g_free (self);
}
