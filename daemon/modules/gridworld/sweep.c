#include "daemon/modules/gridworld/sweep.h"

#include "daemon/algorithms/lockstep.h"
#include "daemon/algorithms/memory.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Threads take bands of rows of about this many cells, which is some 40 µs of work. */
#define BAND_CELLS 16384
#define BANDS_PER_THREAD 2

/* A cell's ways have a bit for each heading that leaves it, and then this one if it is open. */
#define OPEN_BIT PONDER_N_HEADINGS

typedef double (*SweepRowFunc) (const PonderSweeper *self, int row);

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
  SweepRowFunc sweep_tuned;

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

typedef __m256d Vector4;
typedef __m256i Bits4;
typedef __m512d Vector8;
typedef __m512i Bits8;

/* Bytes, each in a lane of its own. */
static inline __attribute__ ((target ("avx2"))) Bits4
spread4 (const guint8 *bytes)
{
  gint32 packed;

  memcpy (&packed, bytes, sizeof packed);
  return _mm256_cvtepu8_epi64 (_mm_cvtsi32_si128 (packed));
}

static inline __attribute__ ((target ("avx512f"))) Bits8
spread8 (const guint8 *bytes)
{
  return _mm512_cvtepu8_epi64 (_mm_loadu_si64 (bytes));
}

/* Takes `yes` in the lanes that have this bit. */
static inline __attribute__ ((target ("avx2"))) Vector4
choose4 (Bits4 bits, int bit, Vector4 yes, Vector4 no)
{
  return _mm256_blendv_pd (no, yes, _mm256_castsi256_pd (_mm256_slli_epi64 (bits, 63 - bit)));
}

static inline __attribute__ ((target ("avx512f"))) Vector8
choose8 (Bits8 bits, int bit, Vector8 yes, Vector8 no)
{
  return _mm512_mask_mov_pd (no, _mm512_test_epi64_mask (bits, _mm512_set1_epi64 (1 << bit)), yes);
}

#define LANES 4
#define TARGET "avx2"
#define WIDE(name) name##4
#define LOAD _mm256_loadu_pd
#define LARGER _mm256_max_pd
#include "daemon/modules/gridworld/sweep-lanes.h"

#define LANES 8
#define TARGET "avx512f"
#define WIDE(name) name##8
#define LOAD _mm512_loadu_pd
#define LARGER _mm512_max_pd
#include "daemon/modules/gridworld/sweep-lanes.h"

#endif

void
ponder_sweeper_limit_lanes (PonderSweeper *self, int lanes)
{
  self->sweep_tuned = sweep_row_plainly;
#ifdef __x86_64__
  if (MIN (lanes, self->grid->columns) >= 4 && __builtin_cpu_supports ("avx2"))
    self->sweep_tuned = sweep_row4;
  if (MIN (lanes, self->grid->columns) >= 8 && __builtin_cpu_supports ("avx512f"))
    self->sweep_tuned = sweep_row8;
#endif
}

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
          self->is_tuned[row] ? self->sweep_tuned (self, row) : sweep_row_plainly (self, row);
      residual = MAX (residual, change);
    }
  self->residuals[band] = residual;
}

/* The vector path reads the rows on both sides, and knows nothing of rewards on entry, nor of a
 * cell's own pay. */
static void
survey_row (PonderSweeper *self, int row)
{
  const PonderGrid *grid = self->grid;
  gboolean is_tuned = row > 0 && row + 1 < grid->rows;

  for (PonderCell cell = { row, 0 }; cell.column < grid->columns; cell.column++)
    {
      guint ways = ponder_grid_kind (grid, cell) == PONDER_GRID_OPEN ? 1U << OPEN_BIT : 0;
      for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
        {
          PonderCell to = ponder_grid_move (grid, cell, heading);
          ways |= ponder_cell_equal (to, cell) ? 0 : 1U << heading;
          is_tuned &= ponder_grid_entry_reward (grid, ponder_grid_index (grid, to)) == 0;
        }
      is_tuned &= isnan (ponder_grid_own_pay (grid, ponder_grid_index (grid, cell))) != 0;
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
  ponder_sweeper_limit_lanes (self, G_MAXINT);
  return self;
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
