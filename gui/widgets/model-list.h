/* A card that lists a module's library of models, with the best marked, and follows its folder.
 * Activating a row emits "chosen" with the model's path. */
#pragma once

#include "common/protocol/library.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_MODEL_LIST (ponder_model_list_get_type ())
G_DECLARE_FINAL_TYPE (PonderModelList, ponder_model_list, PONDER, MODEL_LIST, GtkBox)

/* A few words on a model that has settings, such as its score and how long it was trained. */
typedef char *(*PonderModelWordsFunc) (const PonderLibraryEntry *entry);

PonderModelList *ponder_model_list_new (const char *kind, PonderModelWordsFunc words);

/* Lists only the models whose setting `key`, a constant, is `value`. */
void ponder_model_list_match (PonderModelList *self, const char *key, const char *value);

/* Whether it lists a model that could be used. */
gboolean ponder_model_list_has_model (PonderModelList *self);
