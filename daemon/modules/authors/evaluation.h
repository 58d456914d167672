/* How a model does on lines whose authors are known. */
#pragma once

#include "daemon/modules/authors/classifier.h"

typedef struct
{
  PonderToken text;
  guint author;
} PonderLabelled;

typedef struct _PonderEvaluation PonderEvaluation;

/* An array of the above, from lines of a label, a tab and the text. */
GArray *ponder_labelled_read (PonderReader *reader, GPtrArray *names, GError **error);

/* Classifies the lines, which must outlive it, or as many as the job's monitor lets it. */
PonderEvaluation *ponder_evaluation_new (PonderClassifier *classifier, GArray *lines,
                                         PonderJob *job);
void ponder_evaluation_free (PonderEvaluation *self);

double ponder_evaluation_accuracy (const PonderEvaluation *self);

/* Writes members into the object that is open. */
void ponder_evaluation_write (const PonderEvaluation *self, PonderWriter *fields);
void ponder_evaluation_print (const PonderEvaluation *self, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderEvaluation, ponder_evaluation_free)
