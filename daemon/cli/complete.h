/* `ponder --complete WORD…`, which the shells' completion calls. It needs no daemon. */
#pragma once

/* Prints what the last word may become: a line each, with a tab before its meaning. Where it prints
 * nothing, the shell offers files. */
void ponder_complete (char **words);
