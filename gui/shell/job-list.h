/* Every job in the history, newest first, kept up to date from the daemon. */
#pragma once

#include "common/protocol/record.h"
#include "gui/shell/link.h"

/* One job. It emits "changed". */
#define PONDER_TYPE_JOB_ITEM (ponder_job_item_get_type ())
G_DECLARE_FINAL_TYPE (PonderJobItem, ponder_job_item, PONDER, JOB_ITEM, GObject)

/* Without its result. */
JsonObject *ponder_job_item_record (PonderJobItem *self);

/* The latest `job.progress` of a live job, or NULL. */
JsonObject *ponder_job_item_progress (PonderJobItem *self);

/* A GListStore of PonderJobItem. A background job that ends raises a desktop notification. */
GListStore *ponder_job_list_new (void);
