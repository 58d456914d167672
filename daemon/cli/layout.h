/* The two ways of setting a page of help: for the terminal, and as a man page. */
#pragma once

typedef struct
{
  void (*title) (const char *name, const char *summary); /* comes first */
  void (*heading) (const char *text);
  void (*paragraph) (const char *text);
  void (*item) (const char *term, const char *meaning);
  void (*example) (const char *purpose, const char *command); /* `purpose` may be NULL */
} PonderLayout;

extern const PonderLayout ponder_terminal_layout;
extern const PonderLayout ponder_roff_layout;

/* A man page's level above headings. */
void ponder_roff_section (const char *text);
