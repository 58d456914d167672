/* Numbers in an answer, which are right or not to the digits that they show. */
#pragma once

#include "common/base/numbers.h"
#include "common/base/reader.h"
#include "daemon/job/job.h"

/* "0.250" is 250 `units` of ten to the `place` -3, and has 3 `digits`. */
typedef struct
{
  double value; /* which may have underflowed, as `units` has not */
  double units;
  int place, digits;
} PonderShown;

/* A number with a decimal point or comma, a percentage, or a fraction. */
gboolean ponder_shown_parse (PonderToken word, PonderShown *self);

/* An `is_item` for those. */
gboolean ponder_word_is_amount (PonderToken word, gconstpointer unused);

/* How far the numbers of one answer may be off. Programs drop the zeros at the end of a number, so
 * a short one is held to the decimals, or else the significant digits, that the others show. */
typedef struct
{
  double within; /* in place of the digits, or NAN */
  double slack;  /* besides that */
  int place, digits;
} PonderMargin;

/* From --within; and unless `is_exact`, from the --tolerance that both sides have stopped at. */
PonderMargin ponder_job_margin (PonderJob *job, gboolean is_exact);

/* Takes note of a number's digits. */
void ponder_margin_add (PonderMargin *self, PonderShown shown);

/* Without the slack. */
double ponder_margin_of (const PonderMargin *self, PonderShown shown);
gboolean ponder_margin_allows (const PonderMargin *self, PonderShown shown, double truth);

/* `truth` to one more place than the margin reaches. */
PonderDigits ponder_margin_word (const PonderMargin *self, PonderShown shown, double truth);
