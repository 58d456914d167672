#include "daemon/pbrain/command.h"

#define SPACES " \t\r\n"

static const struct
{
  const char *word;
  PonderBrainVerb verb;
  guint n_numbers;
} verbs[] = {
  { "ABOUT", PONDER_BRAIN_ABOUT, 0 },       { "BEGIN", PONDER_BRAIN_BEGIN, 0 },
  { "BOARD", PONDER_BRAIN_BOARD, 0 },       { "DONE", PONDER_BRAIN_DONE, 0 },
  { "END", PONDER_BRAIN_END, 0 },           { "RECTSTART", PONDER_BRAIN_RECTSTART, 2 },
  { "RESTART", PONDER_BRAIN_RESTART, 0 },   { "START", PONDER_BRAIN_START, 1 },
  { "TAKEBACK", PONDER_BRAIN_TAKEBACK, 2 }, { "TURN", PONDER_BRAIN_TURN, 2 },
};

static const char *const keys[PONDER_BRAIN_N_KEYS] = {
  [PONDER_BRAIN_TIMEOUT_TURN] = "timeout_turn",
  [PONDER_BRAIN_TIMEOUT_MATCH] = "timeout_match",
  [PONDER_BRAIN_TIME_LEFT] = "time_left",
  [PONDER_BRAIN_MAX_MEMORY] = "max_memory",
  [PONDER_BRAIN_RULE] = "rule",
  [PONDER_BRAIN_MAX_DEPTH] = "max_depth",
  [PONDER_BRAIN_MAX_NODE] = "max_node",
};

/* Steps over `word` and the spaces after it, if the text starts so. */
static gboolean
take_word (const char **text, const char *word)
{
  gsize length = strcspn (*text, SPACES);

  if (length != strlen (word) || g_ascii_strncasecmp (*text, word, length) != 0)
    return FALSE;
  *text += length + strspn (*text + length, SPACES);
  return TRUE;
}

/* Whether the text is just `count` whole numbers, between commas. */
static gboolean
take_numbers (const char *text, guint count, gint64 *numbers)
{
  for (guint i = 0; i < count; i++)
    {
      char *end;

      if (i > 0 && *text++ != ',')
        return FALSE;
      numbers[i] = g_ascii_strtoll (text, &end, 10);
      if (end == text)
        return FALSE;
      text = end + strspn (end, SPACES);
    }
  return *text == '\0';
}

static PonderBrainCommand
parse_info (const char *text)
{
  PonderBrainCommand command = { PONDER_BRAIN_INFO };

  while (command.key < PONDER_BRAIN_N_KEYS && !take_word (&text, keys[command.key]))
    command.key++;
  command.is_sound = command.key < PONDER_BRAIN_N_KEYS && take_numbers (text, 1, command.numbers);
  return command;
}

PonderBrainCommand
ponder_brain_command_parse (const char *line)
{
  const char *text = line + strspn (line, SPACES);
  PonderBrainCommand command = { *text == '\0' ? PONDER_BRAIN_BLANK : PONDER_BRAIN_UNKNOWN };

  if (take_word (&text, "INFO"))
    return parse_info (text);
  if (g_ascii_isdigit (*text))
    {
      command.verb = PONDER_BRAIN_STONE;
      command.is_sound = take_numbers (text, 3, command.numbers);
    }
  for (guint i = 0; i < G_N_ELEMENTS (verbs) && command.verb == PONDER_BRAIN_UNKNOWN; i++)
    if (take_word (&text, verbs[i].word))
      {
        command.verb = verbs[i].verb;
        command.is_sound = take_numbers (text, verbs[i].n_numbers, command.numbers);
      }
  return command;
}
