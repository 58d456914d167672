/* The language of messages, for a program that serves clients of several. */
#pragma once

#include <locale.h>

/* Makes the process speak the language of the locale `name`, such as "de_DE.UTF-8", "de" or "C".
 * Call it before any thread starts. */
void ponder_language_set (const char *name);

/* A locale for uselocale(), with the messages of `name`, or English ones where that is NULL or not
 * installed. It lives for ever. For the main thread alone. */
locale_t ponder_language_find (const char *name);
