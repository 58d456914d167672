/* `ponder cube check`. */
#include "common/problems/cube/check.h"
#include "common/problems/cube/notation.h"
#include "daemon/job/check.h"
#include "daemon/modules/cube/run.h"
#include "daemon/modules/cube/solver.h"

#define LETTERS "URFDLBurfdlbMESmesxyzXYZw"
#define PRIMES "'’‘′ʹʼ´`"
#define SLICE "\\(?(\\d+)[ ,]+([XYZ])[ ,]+(C?CW)\\)?"

typedef struct
{
  PonderCheck *check;
  int most; /* moves, or PONDER_CUBE_ANY_LENGTH */
  gint64 cost;
} Marking;

/* A move, or a part of a group or of "(0, X, CW)". `has_slices` is NULL where the text has none. */
static gboolean
is_move (PonderToken word, gconstpointer has_slices)
{
  if (ponder_word_is_made_of (word, "()-," PRIMES) || *word.text == '\''
      || ponder_word_is_among (word, "seed used rules"))
    return FALSE;
  if (ponder_word_is_made_of (word, G_CSET_DIGITS))
    return has_slices != NULL && word.text[word.length] == ',';
  if (has_slices != NULL)
    return ponder_word_is_made_of (word, LETTERS PRIMES G_CSET_DIGITS "()-,²CcW");
  return ponder_word_is_made_of (word, LETTERS PRIMES G_CSET_DIGITS "()-,²")
         && !ponder_word_is_made_of (word, G_CSET_DIGITS "(),-");
}

/* A list in Python has lost the brackets of its slices, and they are put back. */
static char *
join_words (const PonderToken *words, guint count)
{
  g_autoptr (GRegex) slice = g_regex_new (SLICE, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_len (g_string_append_c (text, ' '), words[i].text, (gssize) words[i].length);
  return g_regex_replace (slice, text->str, -1, 0, "(\\1, \\2, \\3)", 0, NULL);
}

static void
judge_moves (Marking *self, const PonderCube *start, const GArray *moves)
{
  g_autoptr (PonderCube) cube = ponder_cube_copy (start);
  int length =
      ponder_cube_moves_cost (cube->size, moves, ponder_job_choice (self->check->job, "metric"));

  for (guint i = 0; i < moves->len && !ponder_monitor_stopped (self->check->monitor); i++)
    ponder_cube_turn (cube, ponder_cube_moves_get (moves, i));
  self->cost += length;
  if (!ponder_cube_is_solved (cube))
    ponder_check_say (self->check, PONDER_WRONG,
                      moves->len > 0 ? N_ ("After the last move the cube is not solved")
                                     : N_ ("The answer has no moves, and the cube is not solved"));
  else if (length > self->most && self->check->verdict < PONDER_SUBOPTIMAL)
    ponder_check_say (self->check, PONDER_SUBOPTIMAL,
                      N_ ("The moves solve the cube, but they are %d, and at most %d are allowed"),
                      length, self->most);
}

/* Whether there is a solution within the limit: by the quick solver, and else by a full search. */
static PonderOutcome
decide (const Marking *self, const PonderCube *given, GError **error)
{
  static const PonderCubeSolver *const solvers[] = { &ponder_cube_auto_solver,
                                                     &ponder_cube_astar_solver };
  PonderCubeSettings settings = { .monitor = self->check->monitor,
                                  .size = given->size,
                                  .metric = ponder_job_choice (self->check->job, "metric"),
                                  .max_length = self->most,
                                  .threads = 1 };
  g_autoptr (PonderCube) cube = ponder_cube_normalise (given);
  PonderOutcome outcome = self->most == PONDER_CUBE_ANY_LENGTH ? PONDER_SOLVED : PONDER_GAVE_UP;

  for (guint i = 0; i < G_N_ELEMENTS (solvers) && outcome == PONDER_GAVE_UP; i++)
    {
      g_autoptr (GArray) moves = ponder_cube_moves_new ();
      PonderCubeSolution solution = { moves };
      gpointer solver = solvers[i]->prepare (&settings, error);

      if (solver == NULL)
        return PONDER_STOPPED;
      outcome = solvers[i]->solve (solver, cube, &solution);
      solvers[i]->free (solver);
      if (outcome == PONDER_SOLVED
          && ponder_cube_moves_cost (cube->size, moves, settings.metric) > self->most)
        outcome = solution.optimal ? PONDER_IMPOSSIBLE : PONDER_GAVE_UP;
    }
  return outcome;
}

/* Notes one cube's answer, and gives a verdict only where that is worse than the one so far. */
static gboolean
judge_cube (Marking *self, const PonderCube *cube, const PonderPassage *passage, GError **error)
{
  PonderCheck *check = self->check;
  g_autofree char *text = join_words (passage->words, passage->n_words);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GArray) moves = ponder_cube_moves_parse (cube->size, text, -1, NULL, &cause);
  g_autofree char *written =
      moves != NULL && !passage->is_denied
          ? ponder_cube_moves_write (cube->size, moves, ponder_job_choice (check->job, "notation"))
          : NULL;

  /* Slices can write a half turn, or a block, only as several moves. */
  if (moves != NULL && strcasestr (text, "cw") != NULL
      && ponder_job_choice (check->job, "metric") != PONDER_CUBE_METRIC_SLICE)
    ponder_cube_moves_tidy (cube->size, moves, TRUE);
  ponder_write_begin_object (&check->answer, NULL);
  ponder_write_string (&check->answer, "moves", written);
  ponder_write_end (&check->answer);
  if (check->verdict == PONDER_WRONG)
    return TRUE;
  if (moves == NULL)
    ponder_check_say (check, PONDER_WRONG, "%s", cause->message);
  else if (!passage->is_denied)
    judge_moves (self, cube, moves);
  else if (decide (self, cube, error) == PONDER_SOLVED)
    ponder_check_say (check, PONDER_WRONG,
                      N_ ("The answer says that there is no solution, but there is one"));
  return *error == NULL;
}

/* The passage of the next line that answers for a cube. Past the last, one with no moves. */
static PonderPassage
find_next (PonderAnswerLine *line, const PonderAnswerForm *form, char **text)
{
  while (ponder_answer_line_next (line))
    {
      g_free (*text);
      *text = g_strndup (line->text.text, line->text.length);

      PonderPassage passage = ponder_passage_find (*text, form);
      if (passage.n_words > 0 || passage.is_denied || g_str_has_suffix (*text, "Already solved"))
        return passage;
      ponder_passage_clear (&passage);
    }
  return (PonderPassage){ 0 };
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_autoptr (GPtrArray) cubes = ponder_cube_open_all (check->job, error);
  PonderAnswerForm form = { is_move, strcasestr (check->text->str, "cw"), "solution moves answer",
                            1, TRUE };
  g_auto (PonderAnswerLine) line = ponder_answer_line_begin (check->text->str, &form);
  g_autofree char *text = NULL;
  Marking self = { check, ponder_job_has (check->job, "max_length")
                              ? (int) ponder_job_integer (check->job, "max_length")
                              : PONDER_CUBE_ANY_LENGTH };
  gboolean is_denied = FALSE;

  if (cubes == NULL)
    return FALSE;
  ponder_write_begin_array (&check->answer, "solutions");
  for (guint i = 0; i < cubes->len && !ponder_monitor_stopped (check->monitor); i++)
    {
      g_auto (PonderPassage) passage =
          cubes->len == 1 ? ponder_check_find (check, &form) : find_next (&line, &form, &text);
      PonderVerdict before = check->verdict;

      if (!judge_cube (&self, cubes->pdata[i], &passage, error))
        return FALSE;
      is_denied |= passage.is_denied;
      if (cubes->len > 1 && check->verdict != before)
        ponder_check_blame_sequence (check, N_ ("Cube %u"), i + 1);
    }
  ponder_write_end (&check->answer);
  if (check->verdict != PONDER_WRONG && !is_denied)
    check->cost = (double) self.cost;
  if (check->verdict == PONDER_UNJUDGED)
    ponder_check_say (check, PONDER_CORRECT,
                      cubes->len > 1 ? N_ ("Every cube is answered correctly")
                      : is_denied    ? N_ ("There is indeed no solution that short")
                                     : N_ ("The moves solve the cube"));
  return TRUE;
}

gboolean
ponder_cube_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
