#include "daemon/cli/layout.h"

#include "config.h"
#include "daemon/cli/terminal.h"

#define PAGE_WIDTH 80
#define TERM_WIDTH 26

/* Persian has marks of direction and of joining, which take no room. */
static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += !g_unichar_iszerowidth (g_utf8_get_char (text));
  return width;
}

/* Goes on from the cursor at `column`, and starts each further line there. */
static void
print_wrapped (const char *text, int column)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 0);
  g_autoptr (GString) lines = g_string_new (NULL);
  glong used = column;

  for (char **word = words; *word != NULL; word++)
    {
      glong width = measure (*word);
      gboolean breaks = used > column && used + 1 + width > PAGE_WIDTH;
      if (breaks)
        g_string_append_printf (lines, "\n%*s", column, "");
      else if (used > column)
        g_string_append_c (lines, ' ');
      used = breaks ? column + width : used + (used > column) + width;
      g_string_append (lines, *word);
    }
  ponder_print ("%s\n", lines->str);
}

static void
print_heading (const char *heading)
{
  ponder_print ("\n" PONDER_BOLD "%s" PONDER_PLAIN "\n", heading);
}

static void
print_item (const char *term, const char *meaning)
{
  int room = TERM_WIDTH - 2 - measure (term);

  ponder_print ("  %s%s%*s", term, room < 2 ? "\n" : "", room < 2 ? TERM_WIDTH : room, "");
  print_wrapped (meaning, TERM_WIDTH);
}

static void
print_title (const char *name, const char *summary)
{
  print_wrapped (summary, 0);
}

static void
print_paragraph (const char *text)
{
  ponder_print ("\n");
  print_wrapped (text, 0);
}

static void
print_example (const char *purpose, const char *command)
{
  if (purpose != NULL)
    ponder_print (PONDER_DIM "  # %s" PONDER_PLAIN "\n", purpose);
  ponder_print ("  %s\n", command);
}

const PonderLayout ponder_terminal_layout = { print_title, print_heading, print_paragraph,
                                              print_item, print_example };

/* Prints `request`, and then a line that roff shows just as `text` is. */
static void
put (const char *request, const char *text)
{
  g_autoptr (GString) line = g_string_new ("\\&");

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '-')
      g_string_append (line, "\\-");
    else if ((guchar) *at >= 0x80 || strchr ("\\'\"`^~", *at) != NULL)
      g_string_append_printf (line, "\\[u%04X]", g_utf8_get_char (at));
    else
      g_string_append_c (line, *at);
  ponder_print ("%s%s\n", request, line->str);
}

void
ponder_roff_section (const char *text)
{
  g_autofree char *capitals = g_utf8_strup (text, -1);

  put (".SH ", capitals);
}

static void
put_title (const char *name, const char *summary)
{
  g_autofree char *capitals = g_ascii_strup (name, -1);

  ponder_print (".TH %s 1 \"\" \"Ponder " PONDER_VERSION "\"\n.ad l\n.nh\n.SH NAME\n%s ", capitals,
                name);
  put ("\\- ", summary);
}

static void
put_heading (const char *text)
{
  put (".SS ", text);
}

static void
put_paragraph (const char *text)
{
  put (".PP\n", text);
}

static void
put_item (const char *term, const char *meaning)
{
  put (".TP\n.B\n", term);
  put ("", meaning);
}

static void
put_example (const char *purpose, const char *command)
{
  put (".TP\n", purpose != NULL ? purpose : "");
  put (".B\n", command);
}

const PonderLayout ponder_roff_layout = { put_title, put_heading, put_paragraph, put_item,
                                          put_example };
