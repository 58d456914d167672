/* From a line as it was typed to the sentences and letters that the models see. */
#pragma once

#include "common/base/reader.h"

/* A line with more characters than this, marks aside, is prose. */
#define PONDER_LONG_LINE 160

typedef struct
{
  PonderToken rest;
  gboolean is_prose;
} PonderSentences;

/* A short line is one sentence, and prose is cut after its full stops. */
PonderSentences ponder_sentences_new (PonderToken line);
gboolean ponder_sentences_next (PonderSentences *self, PonderToken *sentence);

/* Sets `letters`, an array of gunichar, to the words of `text` with one space between each two.
 * Without `normalises` it only composes accents (NFC). Stored models depend on both rules. */
void ponder_text_fold (PonderToken text, gboolean normalises, GArray *letters);
