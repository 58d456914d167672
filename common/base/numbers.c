#include "common/base/numbers.h"

#include <math.h>

#define LARGEST_EXACT_INTEGER 0x1p53
#define MAX_NUMBER_LENGTH 400

static gboolean
is_whole (double value)
{
  return fabs (value) <= LARGEST_EXACT_INTEGER && value == (double) (gint64) value;
}

static PonderDigits
format_double (double value, int precision, char conversion)
{
  char format[] = { '%',        '.', (char) ('0' + precision / 10), (char) ('0' + precision % 10),
                    conversion, '\0' };
  PonderDigits digits;

  g_ascii_formatd (digits.text, sizeof digits.text, format, value);
  return digits;
}

/* Writes backwards from `end`, and gives the start. Traces and bulk files spend their time here,
 * and this is five times as fast as printf. */
static char *
format_integer (char *end, gint64 value, gboolean grouped)
{
  guint64 rest = value < 0 ? -(guint64) value : (guint64) value;
  int count = 0;

  do
    {
      if (grouped && count > 0 && count % 3 == 0)
        *--end = ',';
      *--end = (char) ('0' + rest % 10);
      count++;
    }
  while ((rest /= 10) > 0);
  if (value < 0)
    *--end = '-';
  return end;
}

static PonderDigits
integer_digits (gint64 value, gboolean grouped)
{
  PonderDigits digits;
  char buffer[32] = "";

  g_strlcpy (digits.text, format_integer (buffer + sizeof buffer - 1, value, grouped),
             sizeof digits.text);
  return digits;
}

void
ponder_append_integer (GString *text, gint64 value)
{
  char buffer[32];
  const char *start = format_integer (buffer + sizeof buffer, value, FALSE);

  g_string_append_len (text, start, buffer + sizeof buffer - start);
}

PonderDigits
ponder_number (double value)
{
  if (is_whole (value))
    return integer_digits ((gint64) value, FALSE);

  for (int precision = 15; precision < 17; precision++)
    {
      PonderDigits digits = format_double (value, precision, 'g');
      if (g_ascii_strtod (digits.text, NULL) == value)
        return digits;
    }
  return format_double (value, 17, 'g');
}

/* As "%.*g" writes it, for the tables of probabilities that spend their time here. It declines
 * wherever one multiplication might round otherwise. */
static gboolean
format_fraction (PonderDigits *digits, double value, int precision)
{
  static const double tens[] = { 1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10,
                                 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21 };
  int shift = precision;

  if (precision < 1 || precision > 9 || !(value > 1e-12 && value < 1))
    return FALSE;
  while (value * tens[shift] < tens[precision - 1])
    shift++;

  double scaled = value * tens[shift];
  if (scaled >= tens[precision] - 1 || fabs (scaled - floor (scaled) - 0.5) < 1e-5)
    return FALSE;

  char buffer[16] = "", *end = buffer + sizeof buffer - 1, *at = digits->text;
  const char *start = format_integer (end, (gint64) floor (scaled + 0.5), FALSE);
  int exponent = shift - precision + 1;

  while (end[-1] == '0')
    *--end = '\0';
  if (exponent <= 4)
    {
      g_stpcpy (mempcpy (at, "0.000", 1 + (gsize) exponent), start);
      return TRUE;
    }
  *at++ = *start++;
  if (*start != '\0')
    at = g_stpcpy (g_stpcpy (at, "."), start);
  g_stpcpy (at,
            (char[]){ 'e', '-', (char) ('0' + exponent / 10), (char) ('0' + exponent % 10), 0 });
  return TRUE;
}

PonderDigits
ponder_number_rounded (double value, int digits)
{
  PonderDigits written;

  return format_fraction (&written, value, digits) ? written
                                                   : format_double (value + 0.0, digits, 'g');
}

PonderDigits
ponder_number_fixed (double value, int decimals)
{
  if (fabs (value) >= 1e15)
    return format_double (value, 6, 'e');

  PonderDigits digits = format_double (value, decimals, 'f');
  return strpbrk (digits.text, "123456789") == NULL ? format_double (fabs (value), decimals, 'f')
                                                    : digits;
}

PonderDigits
ponder_number_grouped (gint64 value)
{
  return integer_digits (value, TRUE);
}

PonderDigits
ponder_number_brief (double value)
{
  return is_whole (value) ? integer_digits ((gint64) value, TRUE)
                          : ponder_number_rounded (value, 6);
}

PonderDigits
ponder_duration (double seconds)
{
  PonderDigits digits;
  int whole = (int) fmin (seconds, G_MAXINT);

  if (seconds < 0.9995)
    g_snprintf (digits.text, sizeof digits.text, "%s ms",
                ponder_number_fixed (seconds * 1000, seconds < 0.001).text);
  else if (seconds < 60)
    g_snprintf (digits.text, sizeof digits.text, "%s s", ponder_number_fixed (seconds, 1).text);
  else
    g_snprintf (digits.text, sizeof digits.text, "%d:%02d:%02d", whole / 3600, whole / 60 % 60,
                whole % 60);
  return digits;
}

/* What a character stands for in a number, or NUL. */
static char
to_ascii (gunichar character)
{
  if (character < 0x80)
    return g_ascii_isdigit (character) || strchr ("+-.eE", (int) character) != NULL
               ? (char) character
               : '\0';
  if (character == 0x2212 || g_unichar_type (character) == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  if (character == 0x066b) /* the Arabic decimal separator */
    return '.';
  return (char) (g_unichar_isdigit (character) ? '0' + g_unichar_digit_value (character) : 0);
}

gboolean
ponder_parse_number (const char *text, gssize length, double *value)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  char plain[MAX_NUMBER_LENGTH + 1];
  gsize used = 0;
  char *rest;

  if (end - text == 1 && g_ascii_isdigit (*text))
    {
      *value = *text - '0';
      return TRUE;
    }
  if (end == text || end - text > MAX_NUMBER_LENGTH)
    return FALSE;

  for (const char *at = text; at < end; at = g_utf8_next_char (at))
    if ((plain[used++] = to_ascii (g_utf8_get_char_validated (at, end - at) & 0x1fffff)) == '\0')
      return FALSE;
  plain[used] = '\0';
  *value = g_ascii_strtod (plain, &rest);
  return *rest == '\0' && isfinite (*value);
}

gboolean
ponder_parse_integer (const char *text, gssize length, gint64 *value)
{
  double number;

  if (!ponder_parse_number (text, length, &number) || !is_whole (number))
    return FALSE;
  *value = (gint64) number;
  return TRUE;
}

gboolean
ponder_parse_amount (const char *text, gssize length, double *value)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  const char *slash = memchr (text, '/', (gsize) (end - text));
  double divisor = 1;

  if (slash == NULL && end > text && end[-1] == '%')
    {
      divisor = 100;
      end--;
    }
  return ponder_parse_number (text, (slash != NULL ? slash : end) - text, value)
         && (slash == NULL || ponder_parse_number (slash + 1, end - slash - 1, &divisor))
         && isfinite (*value /= divisor);
}
