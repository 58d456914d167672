#include "daemon/cli/terminal.h"

#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/base/words.h"

#define BAR_WIDTH 20
#define CLEAR_LINE "\r\033[K"

static gboolean is_status_shown;

static gboolean
is_terminal (FILE *stream)
{
  return isatty (fileno (stream)) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

static void
clear_status (void)
{
  if (is_status_shown)
    (void) fputs (CLEAR_LINE, stderr);
  is_status_shown = FALSE;
}

static void
write_text (FILE *stream, const char *text, const char *ending)
{
  const char *no_colour = g_getenv ("NO_COLOR");
  g_autofree char *shown = ponder_printable_answer (
      text, is_terminal (stream) && (no_colour == NULL || *no_colour == '\0'));

  clear_status ();
  (void) fprintf (stream, "%s%s", shown, ending);
  (void) fflush (stream);
}

void
ponder_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  write_text (stdout, text, "");
}

void
ponder_print_json (JsonObject *object)
{
  g_autofree char *json = ponder_json_print_object (object);

  clear_status ();
  (void) puts (json);
  (void) fflush (stdout);
}

void
ponder_tell (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  write_text (stderr, text, "\n");
}

void
ponder_tell_warning (const char *message)
{
  g_autofree char *shown = ponder_printable (message);

  ponder_tell (PONDER_YELLOW "%s" PONDER_PLAIN " %s", _ ("warning:"), shown);
}

void
ponder_tell_failure (const char *message)
{
  g_autofree char *shown = ponder_printable (message);

  ponder_tell (PONDER_RED "ponder:" PONDER_PLAIN " %s", shown);
}

char *
ponder_read_line (FILE *stream, const char *prompt)
{
  g_autofree char *line = NULL;
  size_t size = 0;

  write_text (stream, prompt, "");
  gboolean has_line = getline (&line, &size, stdin) >= 0;

  /* Only a terminal shows what was typed, and ends the prompt's line. */
  if (!has_line || !isatty (STDIN_FILENO))
    write_text (stream, has_line ? g_strchomp (line) : "", "\n");
  return has_line ? g_utf8_make_valid (g_strchomp (line), -1) : NULL;
}

void
ponder_show_status (const char *status)
{
  struct winsize size = { 0 };

  if (!is_terminal (stderr))
    return;
  ioctl (STDERR_FILENO, TIOCGWINSZ, &size);

  /* A line that wrapped could not be cleared. */
  g_autofree char *printable = ponder_printable (status);
  g_autofree char *fitted = g_utf8_substring (
      printable, 0, MIN (g_utf8_strlen (printable, -1), (size.ws_col > 0 ? size.ws_col : 80) - 1));
  (void) fprintf (stderr, CLEAR_LINE "%s", fitted);
  is_status_shown = TRUE;
}

void
ponder_show_progress (JsonObject *progress, const PonderAction *action)
{
  double fraction = ponder_json_number (progress, "fraction", NAN);
  g_autoptr (GString) line = g_string_new (NULL);

  if (fraction >= 0)
    {
      for (int i = 0; i < BAR_WIDTH; i++)
        g_string_append (line, i < (int) lround (fraction * BAR_WIDTH) ? "█" : "░");
      g_string_append_printf (line, " %3d%%  ", (int) (fraction * 100));
    }

  g_autofree char *metrics = ponder_figures_summarise (action != NULL ? action->metrics : NULL,
                                                       ponder_json_object (progress, "metrics"));
  g_string_append_printf (
      line, "%s  %s", ponder_duration (ponder_json_number (progress, "elapsed", 0)).text, metrics);
  ponder_show_status (line->str);
}

gboolean
ponder_terminal_finish (void)
{
  clear_status ();
  return fflush (stdout) == 0 && !ferror (stdout);
}
