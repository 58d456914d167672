#include "common/problems/csp/file.h"

#define MAX_WARNINGS 3

static const PonderSign signs[] = {
  { "==", PONDER_CSP_EQUAL },
  { "=", PONDER_CSP_EQUAL },
  { "!=", PONDER_CSP_UNEQUAL },
  { "<>", PONDER_CSP_UNEQUAL },
  { "≠", PONDER_CSP_UNEQUAL },
  { "<=", PONDER_CSP_AT_MOST },
  { "≤", PONDER_CSP_AT_MOST },
  { "<", PONDER_CSP_LESS },
  { ">=", PONDER_CSP_AT_LEAST },
  { "≥", PONDER_CSP_AT_LEAST },
  { ">", PONDER_CSP_GREATER },
  { ":", PONDER_CSP_COLON, .separators = ",;(){}[]" },
  { 0 },
};

const PonderSyntax ponder_csp_syntax = { signs, "," };

typedef struct
{
  PonderCspProblem *problem;
  PonderReader *reader;
  const PonderStatement *line;
  GError **error;
  gsize n_values, n_pairs;
} Parser;

#define fail_at(self, index, ...)                                                                  \
  ponder_reader_fail ((self)->reader, (self)->line->words[index].text, (self)->error, __VA_ARGS__)

static const char *
quote (Parser *self, guint index)
{
  return ponder_reader_quote (self->reader, self->line->words[index]);
}

static gboolean
may_warn (Parser *self)
{
  return ponder_reader_warnings (self->reader)->len < MAX_WARNINGS;
}

static gboolean
refuse_form (Parser *self, const char *forms)
{
  return ponder_reader_fail (self->reader, self->line->text.text, self->error,
                             _ ("expected %s, not “%s”"), forms,
                             ponder_reader_quote (self->reader, self->line->text));
}

/* "1e3" may be the name of a room, and so is a word. */
static gboolean
parse_whole (PonderToken word, PonderCspValue *value)
{
  for (gsize i = 0; i < word.length; i++)
    if (g_ascii_isalpha (word.text[i]))
      return FALSE;
  return ponder_parse_integer (word.text, (gssize) word.length, value);
}

/* A number, or a word that some domain has. */
static gboolean
find_value (Parser *self, guint index, PonderCspValue *value)
{
  guint32 word = ponder_name_table_find_word (self->problem->words, self->line->words[index]);

  *value = PONDER_CSP_FIRST_WORD + word;
  return word != PONDER_NO_NAME || parse_whole (self->line->words[index], value);
}

/* A word, a number, or a range such as "1..9". */
static gboolean
read_values (Parser *self, guint index, GArray *values)
{
  PonderToken word = self->line->words[index];
  const char *dots = memmem (word.text, word.length, "..", 2);
  gsize split = dots != NULL ? (gsize) (dots - word.text) : 0;
  PonderCspValue first, last;
  guint32 number;

  if (dots != NULL)
    {
      if (!parse_whole ((PonderToken){ word.text, split }, &first)
          || !parse_whole ((PonderToken){ dots + 2, word.length - split - 2 }, &last)
          || last < first)
        return fail_at (self, index, _ ("“%s” is not a range such as 1..9"), quote (self, index));
    }
  else if (parse_whole (word, &first))
    last = first;
  else if (ponder_name_table_add (self->problem->words, self->reader, word, &number, self->error))
    first = last = PONDER_CSP_FIRST_WORD + number;
  else
    return FALSE;

  if (last - first >= PONDER_CSP_MAX_DOMAIN - (gint64) values->len)
    return fail_at (self, index, _ ("a variable may have at most %s values"),
                    ponder_number_grouped (PONDER_CSP_MAX_DOMAIN).text);
  for (; first <= last; first++)
    g_array_append_val (values, first);
  return TRUE;
}

static const PonderCspDomain *
read_domain (Parser *self)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (PonderCspValue));
  PonderDigits room;

  for (guint i = self->line->n_before; i < self->line->n_words; i++)
    if (!read_values (self, i, values))
      return NULL;

  const PonderCspDomain *domain = ponder_csp_problem_declare (
      self->problem, g_steal_pointer (&values), (gssize) self->line->offset);
  for (guint32 i = 1; i < domain->size; i++)
    if (domain->values[domain->by_value[i]] == domain->values[domain->by_value[i - 1]])
      {
        fail_at (
            self, self->line->n_before, _ ("the value %s is listed twice"),
            ponder_csp_problem_spell (self->problem, domain->values[domain->by_value[i]], &room));
        return NULL;
      }
  return domain;
}

static gboolean
read_variables (Parser *self)
{
  const PonderStatement *line = self->line;

  if (line->n_before < 2 || line->n_words == line->n_before)
    return refuse_form (self, _ ("variables and their values, such as “var A B : 1 2 3”"));

  const PonderCspDomain *domain = read_domain (self);
  for (guint32 i = 1, variable; domain != NULL && i < line->n_before; i++)
    {
      if (!ponder_name_table_add (self->problem->variables, self->reader, line->words[i], &variable,
                                  self->error))
        return FALSE;
      if (variable < self->problem->domains->len)
        return fail_at (self, i, _ ("the variable %s is declared twice"), quote (self, i));
      if ((self->n_values += domain->size) > PONDER_CSP_MAX_VALUES)
        return fail_at (self, i, _ ("the variables may have at most %s values in all"),
                        ponder_number_grouped (PONDER_CSP_MAX_VALUES).text);
      g_ptr_array_add (self->problem->domains, (gpointer) domain);
    }
  return domain != NULL;
}

static guint32
find_variable (Parser *self, guint index)
{
  return ponder_name_table_find_word (self->problem->variables, self->line->words[index]);
}

static gboolean
read_variable (Parser *self, guint index, guint32 *variable)
{
  if ((*variable = find_variable (self, index)) != PONDER_NO_NAME)
    return TRUE;

  g_autofree char *hint = ponder_name_table_hint (self->problem->variables, quote (self, index));
  return fail_at (self, index, _ ("no “var” line has the variable “%s”%s"), quote (self, index),
                  hint);
}

static gboolean
check_room (Parser *self, gsize n_rules)
{
  return self->problem->rules->len + n_rules <= PONDER_CSP_MAX_RULES
         || fail_at (self, 0,
                     _ ("there may be at most %s constraints, with alldiff taken in pairs"),
                     ponder_number_grouped (PONDER_CSP_MAX_RULES).text);
}

static gboolean
add_rule (Parser *self, PonderCspRule rule)
{
  rule.line = (gssize) self->line->offset;
  g_array_append_val (self->problem->rules, rule);
  return check_room (self, 0);
}

/* Words could be ordered by their letters or by their places, and people mean either. */
static gboolean
check_order (Parser *self, const PonderCspRule *rule)
{
  gboolean has_words = ponder_csp_problem_domain (self->problem, rule->left)->has_words
                       || (rule->right != PONDER_NO_NAME
                               ? ponder_csp_problem_domain (self->problem, rule->right)->has_words
                               : rule->constant >= PONDER_CSP_FIRST_WORD);

  return !has_words || rule->test == PONDER_CSP_EQUAL || rule->test == PONDER_CSP_UNEQUAL
         || fail_at (self, 0,
                     _ ("“%s” compares whole numbers, and here some values are words. Number them, "
                        "or list the pairs with “allow”"),
                     self->line->sign->text);
}

static gboolean
read_comparison (Parser *self)
{
  if (self->line->n_before != 1 || self->line->n_words != 2)
    return refuse_form (self, _ ("one comparison, such as “A != B” or “A < 3”"));

  PonderCspRule rule = { (PonderCspTest) self->line->sign->meaning };
  gboolean is_mirrored = find_variable (self, 0) == PONDER_NO_NAME
                         && find_variable (self, 1) != PONDER_NO_NAME
                         && find_value (self, 0, &rule.constant);
  guint other = !is_mirrored;
  gboolean is_value = find_value (self, other, &rule.constant);

  rule.test = is_mirrored ? ponder_csp_test_mirror (rule.test) : rule.test;
  rule.right = find_variable (self, other);
  if (!read_variable (self, 1 - other, &rule.left)
      || (!is_value && !read_variable (self, other, &rule.right)))
    return FALSE;
  if (is_value && rule.right != PONDER_NO_NAME && may_warn (self)
      && ponder_csp_domain_find (ponder_csp_problem_domain (self->problem, rule.left),
                                 rule.constant)
             != PONDER_CSP_ABSENT)
    ponder_reader_warn (self->reader, self->line->words[other].text,
                        _ ("“%s” is both a variable and a value, and is read as the variable"),
                        quote (self, other));
  return check_order (self, &rule) && add_rule (self, rule);
}

static gboolean
read_all_different (Parser *self)
{
  g_autofree guint32 *variables = g_new (guint32, self->line->n_words);

  if (self->line->n_words < 2)
    return refuse_form (self, _ ("variables, such as “alldiff A B C”"));
  if (!check_room (self, (gsize) (self->line->n_words - 1) * (self->line->n_words - 2) / 2))
    return FALSE;
  for (guint i = 1; i < self->line->n_words; i++)
    if (!read_variable (self, i, &variables[i]))
      return FALSE;
  for (guint i = 1; i < self->line->n_words; i++)
    for (guint k = i + 1; k < self->line->n_words; k++)
      {
        if (variables[i] == variables[k])
          return fail_at (self, k, _ ("the variable %s is listed twice"), quote (self, k));
        if (!add_rule (self, (PonderCspRule){ PONDER_CSP_UNEQUAL, variables[i], variables[k] }))
          return FALSE;
      }
  return TRUE;
}

/* Whether a comma joins the words at `index` and after it, and no bare comma a third. */
static gboolean
is_pair (const PonderStatement *line, guint index)
{
  const PonderToken *words = line->words + index;
  const char *gap = words[0].text + words[0].length;

  return index + 1 < line->n_words && memchr (gap, ',', (gsize) (words[1].text - gap)) != NULL
         && (index + 2 == line->n_words || words[1].text + words[1].length + 1 != words[2].text
             || words[2].text[-1] != ',');
}

/* PONDER_CSP_ABSENT, with a warning, for a value that the variable does not have. */
static guint32
find_place (Parser *self, guint index, guint32 variable)
{
  PonderCspValue value;
  guint32 place =
      find_value (self, index, &value)
          ? ponder_csp_domain_find (ponder_csp_problem_domain (self->problem, variable), value)
          : PONDER_CSP_ABSENT;

  if (place == PONDER_CSP_ABSENT && may_warn (self))
    ponder_reader_warn (self->reader, self->line->words[index].text,
                        _ ("%s has no value “%s”, so this pair allows nothing"),
                        ponder_name_table_get (self->problem->variables, variable),
                        quote (self, index));
  return place;
}

static int
compare_pairs (const void *first, const void *second)
{
  guint64 one = *(const guint64 *) first, other = *(const guint64 *) second;

  return (one > other) - (one < other);
}

static void
read_pairs (Parser *self, PonderCspRule *rule)
{
  for (guint side = 0; side < 2; side++)
    rule->pairs[side] = g_new (guint64, self->line->n_words / 2);
  for (guint i = self->line->n_before; i < self->line->n_words; i += 2)
    {
      guint64 left = find_place (self, i, rule->left),
              right = find_place (self, i + 1, rule->right);

      rule->pairs[0][rule->n_pairs] = left << 32 | right;
      rule->pairs[1][rule->n_pairs] = right << 32 | left;
      rule->n_pairs += left != PONDER_CSP_ABSENT && right != PONDER_CSP_ABSENT;
    }
  for (guint side = 0; side < 2; side++)
    qsort (rule->pairs[side], rule->n_pairs, sizeof (guint64), compare_pairs);
}

static gboolean
read_allowed (Parser *self)
{
  PonderCspRule rule = { PONDER_CSP_ALLOWED };

  if (self->line->sign == NULL || self->line->n_before != 3)
    return refuse_form (self, _ ("two variables and their pairs, such as “allow A B : 1,2 2,3”"));
  if (!read_variable (self, 1, &rule.left) || !read_variable (self, 2, &rule.right))
    return FALSE;
  for (guint i = self->line->n_before; i < self->line->n_words; i += 2)
    if (!is_pair (self->line, i))
      return fail_at (self, i, _ ("a pair is two values with a comma between them, such as 1,2"));
  if ((self->n_pairs += (self->line->n_words - 3) / 2) > PONDER_CSP_MAX_PAIRS)
    return fail_at (self, 0, _ ("there may be at most %s allowed pairs in all"),
                    ponder_number_grouped (PONDER_CSP_MAX_PAIRS).text);
  read_pairs (self, &rule);
  return add_rule (self, rule);
}

static gboolean
is_comparison (const PonderStatement *line)
{
  return line->sign != NULL && line->sign->meaning != PONDER_CSP_COLON;
}

static gboolean
read_declaration (Parser *self)
{
  return is_comparison (self->line) || !ponder_statement_starts (self->line, "var")
         || read_variables (self);
}

static gboolean
read_constraint (Parser *self)
{
  const PonderStatement *line = self->line;

  if (is_comparison (line) && (line->n_before == 1 || !ponder_statement_starts (line, "var")))
    return read_comparison (self);
  if (!is_comparison (line) && ponder_statement_starts (line, "var"))
    return TRUE;
  if (ponder_statement_starts (line, "allow"))
    return read_allowed (self);
  if (ponder_statement_starts (line, "alldiff") && line->sign == NULL)
    return read_all_different (self);
  return refuse_form (self, _ ("“var A B : 1 2”, “A != B”, “alldiff A B C” or “allow A B : 1,2”"));
}

static gboolean
read_lines (Parser *self, gboolean (*read_line) (Parser *self))
{
  g_auto (PonderStatement) line =
      ponder_statement_begin (ponder_reader_text (self->reader).text, &ponder_csp_syntax);
  gboolean is_good = TRUE;

  self->line = &line;
  while (is_good && ponder_statement_next (&line))
    is_good = read_line (self);
  self->line = NULL;
  return is_good;
}

/* In two passes, so that a constraint may stand above its variables. */
PonderCspProblem *
ponder_csp_problem_read (PonderReader *reader, GError **error)
{
  g_autoptr (PonderCspProblem) self = ponder_csp_problem_new ();
  Parser parser = { self, reader, .error = error };

  if (!read_lines (&parser, read_declaration) || !read_lines (&parser, read_constraint))
    return NULL;
  if (self->domains->len > 0)
    return g_steal_pointer (&self);
  ponder_reader_set_error (reader, NULL, error, _ ("the problem has no variables"));
  return NULL;
}
