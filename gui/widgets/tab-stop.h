/* GTK's own Tab visits every row of a list, which in a long one is as good as a trap. */
#pragma once

#include <adwaita.h>

/* A scrolled window around `list`. Tab goes through one row's controls and then leaves, and the
 * arrows choose the row. */
GtkWidget *ponder_tab_stop_new (GtkWidget *list, GtkPolicyType sideways);
