/* Numbers to and from text, the same in every locale. */
#pragma once

#include <glib.h>

/* A short text held by value: `printf ("%s", ponder_number (0.1).text)`. */
typedef struct
{
  char text[48];
} PonderDigits;

/* The fewest digits that read back as exactly `value`. */
PonderDigits ponder_number (double value);

/* Rounded to `digits` significant digits, with no trailing zeros. */
PonderDigits ponder_number_rounded (double value, int digits);

/* With `decimals` places after the point, and never a negative zero. */
PonderDigits ponder_number_fixed (double value, int decimals);

/* A whole number with its thousands set off by commas. */
PonderDigits ponder_number_grouped (gint64 value);

/* A count as ponder_number_grouped() gives it, and any other number to six digits. */
PonderDigits ponder_number_brief (double value);

/* Such as "0.4 ms", "12 ms", "3.2 s" or "1:02:03". */
PonderDigits ponder_duration (double seconds);

void ponder_append_integer (GString *text, gint64 value);

/* A finite decimal number, and nothing else: no "nan", "inf", hexadecimal or spaces. Dashes count
 * as a minus and the digits of any script are read. A negative `length` means up to the NUL. */
gboolean ponder_parse_number (const char *text, gssize length, double *value);

/* The same, where the number is whole and at most 2^53 in size. "1e6" is one. */
gboolean ponder_parse_integer (const char *text, gssize length, gint64 *value);

/* A number, a fraction such as 1/3, or a percentage such as 15%. */
gboolean ponder_parse_amount (const char *text, gssize length, double *value);
