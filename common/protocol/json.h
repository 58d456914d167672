/* Reading JSON that anyone may have written. */
#pragma once

#include "common/base/error.h"
#include "common/protocol/writer.h"

#define PONDER_JSON_MAX_DEPTH 48
#define PONDER_JSON_MAX_ITEMS 4000000

/* Exactly one value, within the limits above. `length` may be negative. */
JsonNode *ponder_json_parse (const char *text, gssize length, GError **error);
JsonObject *ponder_json_parse_object (const char *text, gssize length, GError **error);

char *ponder_json_print (JsonNode *node);
char *ponder_json_print_object (JsonObject *object);

/* A new object whose members can be set without changing `object`, which may be NULL. */
JsonObject *ponder_json_copy (JsonObject *object);

/* Each of these takes NULL, and gives NULL or FALSE for a node of another type. */
const char *ponder_node_string (JsonNode *node);
JsonObject *ponder_node_object (JsonNode *node);
JsonArray *ponder_node_array (JsonNode *node);
gboolean ponder_node_number (JsonNode *node, double *value);
gboolean ponder_node_is_boolean (JsonNode *node);
PonderCell ponder_node_cell (JsonNode *node);

/* Members, borrowed. Where `object` is NULL, or the member is absent, null or of another type,
 * they give NULL, FALSE, PONDER_NO_CELL or `fallback`. */
JsonNode *ponder_json_member (JsonObject *object, const char *key);
const char *ponder_json_string (JsonObject *object, const char *key, const char *fallback);
JsonObject *ponder_json_object (JsonObject *object, const char *key);
JsonArray *ponder_json_array (JsonObject *object, const char *key);
gboolean ponder_json_boolean (JsonObject *object, const char *key);
double ponder_json_number (JsonObject *object, const char *key, double fallback);
gint64 ponder_json_integer (JsonObject *object, const char *key, gint64 fallback);
PonderCell ponder_json_cell (JsonObject *object, const char *key);

/* The length of an array that may be NULL. */
guint ponder_json_length (JsonArray *array);

/* Appends every number under `node`, through any nesting, to an array of doubles. Null is NAN. */
void ponder_json_flatten (JsonNode *node, GArray *numbers);

void ponder_json_set_numbers (JsonObject *object, const char *key, const double *values,
                              guint count);
void ponder_json_set_cell (JsonObject *object, const char *key, PonderCell cell);
