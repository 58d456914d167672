#include "common/problems/authors/text.h"

#include <stdatomic.h>

/* A full stop sooner than this is taken for an abbreviation's or a number's. */
#define SHORTEST_SENTENCE 20

/* Prose with no full stop is cut at the next space past this, or with none at twice this. */
#define LONGEST_SENTENCE 1000

#define DROPPED 0

static gboolean
is_among (gunichar character, const char *set)
{
  return g_utf8_strchr (set, -1, character) != NULL;
}

static gboolean
is_prose (PonderToken line)
{
  gsize count = 0;

  if (line.length <= PONDER_LONG_LINE)
    return FALSE;
  for (const char *at = line.text; at < line.text + line.length && count <= PONDER_LONG_LINE;
       at = g_utf8_next_char (at))
    count += !g_unichar_ismark (g_utf8_get_char (at));
  return count > PONDER_LONG_LINE;
}

PonderSentences
ponder_sentences_new (PonderToken line)
{
  return (PonderSentences){ ponder_token_strip (line), is_prose (line) };
}

static const char *
find_end (const char *at, const char *end)
{
  gboolean is_after_stop = FALSE, needs_space = TRUE;

  for (gsize count = 0; at < end; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_space = g_unichar_isspace (character);
      gboolean is_sign = g_unichar_ispunct (character);

      if (g_unichar_ismark (character))
        continue;
      if (is_after_stop && is_sign && is_among (character, "\"')]’”»」』）"))
        continue;
      if ((is_after_stop && (is_space || !needs_space))
          || count >= (gsize) (is_space ? 1 : 2) * LONGEST_SENTENCE)
        break;
      count++;
      is_after_stop =
          is_sign && count >= SHORTEST_SENTENCE && is_among (character, ".!?…؟۔।։。！？");
      needs_space = character < 0x3000;
    }
  return at;
}

gboolean
ponder_sentences_next (PonderSentences *self, PonderToken *sentence)
{
  const char *start = self->rest.text, *end = start + self->rest.length;
  const char *cut = self->is_prose ? find_end (start, end) : end;

  *sentence = (PonderToken){ start, (gsize) (cut - start) };
  self->rest = ponder_token_strip ((PonderToken){ cut, (gsize) (end - cut) });
  return cut > start;
}

static gunichar
fold_letter (gunichar character)
{
  switch (character)
    {
    case 0x0623: /* alef with hamza above, below, and wasla */
    case 0x0625:
    case 0x0671:
      return 0x0627;
    case 0x0624: /* waw with hamza */
      return 0x0648;
    case 0x0626: /* yeh with hamza, alef maksura, and Arabic yeh */
    case 0x0649:
    case 0x064a:
      return 0x06cc;
    case 0x0629: /* teh marbuta, and heh with hamza */
    case 0x06c0:
      return 0x0647;
    case 0x0643: /* kaf */
      return 0x06a9;
    case 0x03c2: /* final sigma, which has no capital of its own */
      return 0x03c3;
    case 0x0640: /* tatweel */
      return DROPPED;
    case 0x200b: /* zero-width space and non-joiner */
    case 0x200c:
      return ' ';
    default:
      return g_unichar_tolower (character);
    }
}

static gunichar
fold (gunichar character, gboolean normalises)
{
  GUnicodeType type = g_unichar_type (character);

  if (g_unichar_isspace (character) || type == G_UNICODE_CONTROL)
    return ' ';
  if (!normalises)
    return character;

  character = fold_letter (character);
  if (g_unichar_ispunct (character))
    return ' ';
  return g_unichar_ismark (character) || (type == G_UNICODE_FORMAT && character != ' ') ? DROPPED
                                                                                        : character;
}

/* Whether normalising could change the character, or join it to the one before. */
static gboolean
is_unstable (gunichar character)
{
  char bytes[6];
  int length = g_unichar_to_utf8 (character, bytes);
  g_autofree char *normal = g_utf8_normalize (bytes, length, G_NORMALIZE_NFKC);
  gboolean is_jamo = character >= 0x1100 && character <= 0x11ff;

  return is_jamo || g_unichar_ismark (character) || g_utf8_get_char (normal) != character
         || normal[length] != '\0';
}

enum
{
  LETTER = (1 << 21) - 1,
  UNSTABLE = 1 << 21,
  KNOWN = 1 << 22,
};

/* g_utf8_normalize() would take as long as all the rest of classifying, and most lines do not need
 * it. So what becomes of each character is worked out when it is first met. */
static guint32
look_up (gunichar character, gboolean normalises)
{
  static _Atomic guint32 memory[2][0x10000];

  if (character >= G_N_ELEMENTS (memory[0]))
    return fold (character, normalises) | UNSTABLE;

  _Atomic guint32 *entry = &memory[normalises != FALSE][character];
  if (*entry == 0)
    *entry = fold (character, normalises) | (is_unstable (character) ? UNSTABLE : 0) | KNOWN;
  return *entry;
}

/* FALSE if the text may not have been in its normal form. */
static gboolean
fold_each (PonderToken text, gboolean normalises, GArray *letters)
{
  gunichar *out = (gunichar *) (gpointer) g_array_set_size (letters, (guint) text.length)->data;
  guint32 flags = 0;
  guint count = 0;

  for (const char *at = text.text; at < text.text + text.length; at = g_utf8_next_char (at))
    {
      guint32 entry = look_up (g_utf8_get_char (at), normalises);
      gunichar letter = entry & LETTER;
      flags |= entry;
      if (letter != DROPPED && (letter != ' ' || (count > 0 && out[count - 1] != ' ')))
        out[count++] = letter;
    }
  g_array_set_size (letters, count > 0 && out[count - 1] == ' ' ? count - 1 : count);
  return !(flags & UNSTABLE);
}

void
ponder_text_fold (PonderToken text, gboolean normalises, GArray *letters)
{
  if (fold_each (text, normalises, letters))
    return;

  g_autofree char *normal = g_utf8_normalize (text.text, (gssize) text.length,
                                              normalises ? G_NORMALIZE_NFKC : G_NORMALIZE_NFC);
  fold_each ((PonderToken){ normal, strlen (normal) }, normalises, letters);
}
