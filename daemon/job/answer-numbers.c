#include "daemon/job/answer-numbers.h"

#define LARGEST_EXPONENT 1000000000
#define FRACTION_PLACE (-12)
#define ROUNDING 1e-10
#define MEANT_DIGITS 13
#define MOST_DECIMALS 15

static void
count_digits (PonderShown *self, PonderToken mantissa)
{
  gboolean is_decimal = FALSE;

  for (const char *at = mantissa.text; at < mantissa.text + mantissa.length;
       at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      int digit = g_unichar_digit_value (character);

      is_decimal |= character == '.' || character == 0x066b;
      if (digit < 0)
        continue;
      self->units = 10 * self->units + digit;
      self->digits += self->units > 0;
      self->place -= is_decimal;
    }
}

gboolean
ponder_shown_parse (PonderToken word, PonderShown *self)
{
  g_autofree char *text = g_strdelimit (g_strndup (word.text, word.length), ",", '.');
  gsize length = strcspn (text, "eE%");
  gint64 exponent = 0;

  *self = (PonderShown){ 0 };
  if (*word.text == ',' || word.text[word.length - 1] == ','
      || !ponder_parse_amount (text, -1, &self->value))
    return FALSE;
  if (strchr (text, '/') != NULL)
    {
      *self = (PonderShown){ self->value, self->value * pow (10, -FRACTION_PLACE), FRACTION_PLACE };
      return TRUE;
    }
  if (g_ascii_isalpha (text[length]))
    ponder_parse_integer (text + length + 1, (gssize) strcspn (text + length + 1, "%"), &exponent);
  count_digits (self, (PonderToken){ text, length });
  self->units = copysign (self->units, self->value);
  self->place += (int) CLAMP (exponent, -LARGEST_EXPONENT, LARGEST_EXPONENT)
                 - (g_str_has_suffix (text, "%") ? 2 : 0);
  return TRUE;
}

gboolean
ponder_word_is_amount (PonderToken word, gconstpointer unused)
{
  PonderShown shown;

  return ponder_shown_parse (word, &shown);
}

PonderMargin
ponder_job_margin (PonderJob *job, gboolean is_exact)
{
  return (PonderMargin){ ponder_job_number (job, "within"),
                         is_exact ? 0 : 2 * ponder_job_number (job, "tolerance"), G_MAXINT, 0 };
}

void
ponder_margin_add (PonderMargin *self, PonderShown shown)
{
  if (shown.digits == 0 && shown.units != 0)
    return; /* a fraction */

  /* 0.30000000000000004 says no more of the others than 0.3 does. */
  PonderDigits rounded = ponder_number_rounded (shown.value, MEANT_DIGITS);
  if (shown.digits > MEANT_DIGITS)
    ponder_shown_parse ((PonderToken){ rounded.text, strlen (rounded.text) }, &shown);
  self->place = MIN (self->place, shown.place);
  self->digits = MAX (self->digits, shown.digits);
}

double
ponder_margin_of (const PonderMargin *self, PonderShown shown)
{
  int implied = shown.digits == 0 ? self->place
                                  : MAX (self->place, shown.place + shown.digits - self->digits);
  int place = MIN (shown.place, implied);

  if (!isnan (self->within))
    return self->within;
  return pow (10, shown.digits == 0 ? MIN (place, 0) : place)
         / 2; /* "0e9" shows no more than "0" */
}

gboolean
ponder_margin_allows (const PonderMargin *self, PonderShown shown, double truth)
{
  return fabs (shown.value - truth)
         <= ponder_margin_of (self, shown) + self->slack + ROUNDING * (1 + fabs (truth));
}

PonderDigits
ponder_margin_word (const PonderMargin *self, PonderShown shown, double truth)
{
  double decimals = ceil (-log10 (ponder_margin_of (self, shown) + self->slack));

  return ponder_number_fixed (truth, (int) CLAMP (decimals, 1, MOST_DECIMALS));
}
