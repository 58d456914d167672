/* One line of the Gomocup protocol, as a manager sends it. */
#pragma once

#include "common/base/cell.h"

typedef enum
{
  PONDER_BRAIN_BLANK,
  PONDER_BRAIN_UNKNOWN,
  PONDER_BRAIN_ABOUT,
  PONDER_BRAIN_BEGIN,
  PONDER_BRAIN_BOARD,
  PONDER_BRAIN_DONE,
  PONDER_BRAIN_END,
  PONDER_BRAIN_INFO,
  PONDER_BRAIN_RECTSTART,
  PONDER_BRAIN_RESTART,
  PONDER_BRAIN_START,
  PONDER_BRAIN_STONE, /* a line between BOARD and DONE */
  PONDER_BRAIN_TAKEBACK,
  PONDER_BRAIN_TURN,
} PonderBrainVerb;

/* The keys of INFO that matter here. */
typedef enum
{
  PONDER_BRAIN_TIMEOUT_TURN,
  PONDER_BRAIN_TIMEOUT_MATCH,
  PONDER_BRAIN_TIME_LEFT,
  PONDER_BRAIN_MAX_MEMORY,
  PONDER_BRAIN_RULE,
  PONDER_BRAIN_MAX_DEPTH,
  PONDER_BRAIN_MAX_NODE,
  PONDER_BRAIN_N_KEYS,
} PonderBrainKey;

typedef struct
{
  PonderBrainVerb verb;
  gboolean is_sound; /* it has just the numbers that it needs, and for INFO one of the keys */
  PonderBrainKey key;
  gint64 numbers[3];
} PonderBrainCommand;

/* Takes any bytes, with or without the line's end. Case and spaces do not matter. */
PonderBrainCommand ponder_brain_command_parse (const char *line);
