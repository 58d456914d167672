/* What is not mirrored in a right-to-left language. */
#pragma once

/* From now on every field, and every label of the style "numeric", is read from the left unless its
 * letters say otherwise. "-0.5", "4..12" and "[[1,2],3]" have none, and would come out reversed. */
void ponder_direction_keep_data (void);

/* A copy of each line, which is read from the left in the same case. */
char *ponder_direction_isolate (const char *text);
