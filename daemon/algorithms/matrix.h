/* The products that networks are made of. Matrices are floats, row after row with no gaps. */
#pragma once

#include <glib.h>

/* For a loop that is compiled for each width of vector, of which one is chosen at run time. */
#ifdef __x86_64__
#define PONDER_VECTORISED __attribute__ ((target_clones ("avx512f", "avx2", "default")))
#else
#define PONDER_VECTORISED
#endif

typedef enum
{
  PONDER_PRODUCT_AB,  /* a is rows × depth, and b is depth × columns */
  PONDER_PRODUCT_ATB, /* a is stored as depth × rows */
  PONDER_PRODUCT_ABT, /* b is stored as columns × depth */
} PonderProductForm;

typedef struct
{
  PonderProductForm form;
  guint rows, columns, depth;
  const float *a, *b;
} PonderProduct;

/* Loads OpenBLAS if a product of this size would gain by it; call it before starting threads. Each
 * thread then takes 128 MiB of address space, so no more than the job's --threads may multiply at
 * once. */
void ponder_matrix_prepare (guint rows, guint columns, guint depth);

/* Whether that looked for it in vain. Products are then right, but slow. */
gboolean ponder_matrix_lacks_openblas (void);

/* Adds the product to `sum`, which is rows × columns. From any thread. */
void ponder_matrix_add_product (const PonderProduct *product, float *sum);

/* The same by plain loops, which is how small products are done. */
void ponder_matrix_add_product_plainly (const PonderProduct *product, float *sum);

/* A matrix of zeros and a few ones. Row r has its ones in the columns `ones[starts[r]]` up to, and
 * not with, `ones[starts[r + 1]]`. */
typedef struct
{
  guint n_rows, n_columns;
  guint32 *starts;
  guint16 *ones;
} PonderSparse;

/* `transposed` comes with its number of rows, and room enough. */
void ponder_sparse_transpose (const PonderSparse *self, PonderSparse *transposed);

/* Adds `self` × `dense` to `sum`, which takes only adding up the rows of `dense` that the ones
 * pick. Both have `width` columns. */
void ponder_sparse_add_product (const PonderSparse *self, const float *dense, guint width,
                                float *sum);
