/* The page that lists every job, from any client. */
#pragma once

#include <gtk/gtk.h>

/* `jobs` is from ponder_job_list_new(). */
GtkWidget *ponder_jobs_page_new (GListStore *jobs);
