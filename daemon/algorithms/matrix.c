#include "daemon/algorithms/matrix.h"

#include <dlfcn.h>
#include <stdatomic.h>

/* Below these, OpenBLAS spends longer on packing the matrices than it saves. */
#define FEWEST_MULTIPLICATIONS 8192
#define FEWEST_ROWS 3

#define LANES 16
#define STRIP 64
#define MOST_PACKED 512 /* rows of a strip, on the stack */

enum
{
  CBLAS_ROW_MAJOR = 101,
  CBLAS_AS_IS = 111,
  CBLAS_TRANSPOSED = 112,
};

typedef void (*SgemmFunc) (int order, int a_form, int b_form, int rows, int columns, int depth,
                           float scale, const float *a, int a_width, const float *b, int b_width,
                           float kept, float *sum, int sum_width);

static GOnce loading = G_ONCE_INIT;
static _Atomic SgemmFunc sgemm;

/* Linking OpenBLAS would cost every worker a thread, 128 MiB and a tenth of a second. */
static gpointer
load_openblas (gpointer unused)
{
  g_setenv ("OPENBLAS_NUM_THREADS", "1", TRUE);
#ifdef __x86_64__
  /* It knows processors by their model numbers, so it may not know one that is newer than it is. */
  if (__builtin_cpu_supports ("avx512vl") && __builtin_cpu_supports ("avx512bw"))
    g_setenv ("OPENBLAS_CORETYPE", "SkylakeX", FALSE);
  else if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("fma"))
    g_setenv ("OPENBLAS_CORETYPE", "Haswell", FALSE);
#endif

  gpointer library = dlopen ("libopenblas.so.0", RTLD_LAZY | RTLD_LOCAL);
  if (library != NULL)
    sgemm = (SgemmFunc) dlsym (library, "cblas_sgemm");
  return NULL;
}

static gboolean
is_large (guint rows, guint columns, guint depth)
{
  return rows >= FEWEST_ROWS && (guint64) rows * columns * depth >= FEWEST_MULTIPLICATIONS;
}

void
ponder_matrix_prepare (guint rows, guint columns, guint depth)
{
  if (is_large (rows, columns, depth))
    g_once (&loading, load_openblas, NULL);
}

gboolean
ponder_matrix_lacks_openblas (void)
{
  return loading.status == G_ONCE_STATUS_READY && sgemm == NULL;
}

/* In a fixed number of partial sums, so that it rounds alike for any width of vector. */
static inline float
dot (const float *left, const float *right, gsize count)
{
  float total = 0;
  gsize i = 0;

  if (count >= LANES)
    {
      float partial[LANES] = { 0 };
      for (; i + LANES <= count; i += LANES)
        for (gsize lane = 0; lane < LANES; lane++)
          partial[lane] += left[i + lane] * right[i + lane];
      for (gsize lane = 0; lane < LANES; lane++)
        total += partial[lane];
    }
  for (; i < count; i++)
    total += left[i] * right[i];
  return total;
}

static PONDER_VECTORISED void
add_product (const PonderProduct *product, float *restrict sum)
{
  const gsize rows = product->rows, columns = product->columns, depth = product->depth;
  const float *a = product->a, *b = product->b;

  for (gsize row = 0; row < rows; row++, sum += columns)
    if (product->form == PONDER_PRODUCT_ABT)
      for (gsize column = 0; column < columns; column++)
        sum[column] += dot (a + row * depth, b + column * depth, depth);
    else
      for (gsize k = 0; k < depth; k++)
        {
          float factor = a[product->form == PONDER_PRODUCT_AB ? row * depth + k : k * rows + row];
          for (gsize column = 0; column < columns; column++)
            sum[column] += factor * b[k * columns + column];
        }
}

void
ponder_matrix_add_product_plainly (const PonderProduct *product, float *sum)
{
  add_product (product, sum);
}

void
ponder_matrix_add_product (const PonderProduct *product, float *sum)
{
  int rows = (int) product->rows, columns = (int) product->columns, depth = (int) product->depth;
  gboolean turns_a = product->form == PONDER_PRODUCT_ATB;
  gboolean turns_b = product->form == PONDER_PRODUCT_ABT;
  SgemmFunc multiply = sgemm;

  if (multiply == NULL || !is_large (product->rows, product->columns, product->depth))
    add_product (product, sum);
  else
    multiply (CBLAS_ROW_MAJOR, turns_a ? CBLAS_TRANSPOSED : CBLAS_AS_IS,
              turns_b ? CBLAS_TRANSPOSED : CBLAS_AS_IS, rows, columns, depth, 1, product->a,
              turns_a ? rows : depth, product->b, turns_b ? depth : columns, 1, sum, columns);
}

/* A counting sort, in which each start is first the end of its row, and moves back as that fills.
 */
void
ponder_sparse_transpose (const PonderSparse *self, PonderSparse *transposed)
{
  guint32 *starts = transposed->starts;

  transposed->n_columns = self->n_rows;
  memset (starts, 0, (transposed->n_rows + 1) * sizeof *starts);
  for (guint32 i = 0; i < self->starts[self->n_rows]; i++)
    starts[self->ones[i]]++;
  for (guint row = 0; row < transposed->n_rows; row++)
    starts[row + 1] += starts[row];
  for (guint row = self->n_rows; row-- > 0;)
    for (guint32 i = self->starts[row], end = self->starts[row + 1]; i < end; i++)
      transposed->ones[--starts[self->ones[i]]] = (guint16) row;
}

/* Does the first `count` columns of every row, with their sums in registers. */
static inline __attribute__ ((always_inline)) void
add_strip (const PonderSparse *self, const float *dense, gsize dense_width, gsize count, float *sum,
           gsize sum_width)
{
  for (guint row = 0; row < self->n_rows; row++, sum += sum_width)
    {
      const guint16 *one = self->ones + self->starts[row];
      const guint16 *end = self->ones + self->starts[row + 1];
      float totals[STRIP] = { 0 };

      for (gsize k = 0; k < count; k += LANES)
        __builtin_prefetch (sum + k);
      for (; end - one >= 2; one += 2)
        {
          const float *first = dense + one[0] * dense_width, *second = dense + one[1] * dense_width;

          /* Hides the addresses from GCC, which would fuse two turns of this loop into scalar code.
           */
          __asm__("" : "+r"(first), "+r"(second));
          for (gsize k = 0; k < count; k++)
            totals[k] += first[k] + second[k];
        }
      for (gsize k = 0; one < end && k < count; k++)
        totals[k] += dense[*one * dense_width + k];
      for (gsize k = 0; k < count; k++)
        sum[k] += totals[k];
    }
}

/* The rows of a strip lie a power of two apart, as a rule, and so fight over a few sets of the
 * cache. Where each is picked many times, they are first copied side by side. */
static PONDER_VECTORISED void
add_strips (const PonderSparse *self, const float *dense, gsize width, float *sum)
{
  _Alignas(64) float packed[MOST_PACKED * STRIP];
  gboolean packs =
      self->n_columns <= MOST_PACKED && self->starts[self->n_rows] >= 4 * self->n_columns;
  gsize done = 0;

  for (; packs && done + STRIP <= width; done += STRIP)
    {
      for (gsize row = 0; row < self->n_columns; row++)
        memcpy (packed + row * STRIP, dense + row * width + done, STRIP * sizeof (float));
      add_strip (self, packed, STRIP, STRIP, sum + done, width);
    }
  for (; done + STRIP <= width; done += STRIP)
    add_strip (self, dense + done, width, STRIP, sum + done, width);
  if (done < width)
    add_strip (self, dense + done, width, width - done, sum + done, width);
}

void
ponder_sparse_add_product (const PonderSparse *self, const float *dense, guint width, float *sum)
{
  add_strips (self, dense, width, sum);
}
