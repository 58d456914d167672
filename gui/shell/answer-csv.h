/* A run's answer as CSV. */
#pragma once

#include "common/protocol/json.h"

#define PONDER_UNNUMBERED (-1)

/* A way to lay out part of an answer. An array of them ends with zeros.
 *
 * With a heading there is a row for each item of the member, which begins with the item's name or
 * number. An item that is an object gives the members that the heading names, and a list its items.
 * With no heading the member is a grid. */
typedef struct
{
  const char *key;
  const char *heading; /* such as "step,row,column" */
  int first;           /* the number of an array's first item, or PONDER_UNNUMBERED */
  const char *beside;  /* a member that gives each name one more cell, or a grid its names */
  const char *action;  /* the only one that it is for, or NULL */
} PonderCsvLayout;

/* By the first of `layouts`, which may be NULL, whose member `answer` has. Failing that it is one
 * row of the answer's scalars, or NULL with no error where it has none. */
char *ponder_answer_to_csv (JsonObject *answer, const char *action, const PonderCsvLayout *layouts,
                            GError **error);

/* For an answer that lacks its bulk: whether that went to a file, which `error` then names. */
gboolean ponder_answer_is_filed (JsonObject *answer, GError **error);
