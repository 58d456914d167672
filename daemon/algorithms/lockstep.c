#include "daemon/algorithms/lockstep.h"

#include <stdatomic.h>

/* The next round usually comes sooner than a sleeping thread could wake. */
#define YIELDS_BEFORE_SLEEP 200

/* Items are claimed one by one, so a round waits for no thread that has not begun one. That keeps
 * a busy machine, or more threads than cores, from stalling every round. */
struct _PonderLockstep
{
  guint n_items;
  PonderLockstepFunc work;
  gpointer data;
  GPtrArray *threads;

  _Atomic guint next_item, n_done;
  GMutex lock;
  GCond has_work;
  gboolean is_closing;
};

static void
take_items (PonderLockstep *self)
{
  for (guint item; (item = self->next_item++) < self->n_items; self->n_done++)
    self->work (item, self->data);
}

/* FALSE when there will be no more. */
static gboolean
await_items (PonderLockstep *self)
{
  for (int i = 0; i < YIELDS_BEFORE_SLEEP; i++, g_thread_yield ())
    if (self->next_item < self->n_items)
      return TRUE;

  g_mutex_lock (&self->lock);
  while (!self->is_closing && self->next_item >= self->n_items)
    g_cond_wait (&self->has_work, &self->lock);

  gboolean goes_on = !self->is_closing;
  g_mutex_unlock (&self->lock);
  return goes_on;
}

static gpointer
serve (gpointer self)
{
  while (await_items (self))
    take_items (self);
  return NULL;
}

PonderLockstep *
ponder_lockstep_new (guint n_threads, guint n_items, PonderLockstepFunc work, gpointer data)
{
  PonderLockstep *self = g_new (PonderLockstep, 1);
  GThread *thread;

  *self = (PonderLockstep){ n_items, work, data, g_ptr_array_new (), .next_item = n_items };
  g_mutex_init (&self->lock);
  g_cond_init (&self->has_work);
  while (self->threads->len + 1 < MIN (n_threads, n_items)
         && (thread = g_thread_try_new ("solver", serve, self, NULL)) != NULL)
    g_ptr_array_add (self->threads, thread);
  return self;
}

void
ponder_lockstep_run (PonderLockstep *self)
{
  g_mutex_lock (&self->lock);
  self->n_done = 0;
  self->next_item = 0;
  g_mutex_unlock (&self->lock);
  if (self->threads->len > 0)
    g_cond_broadcast (&self->has_work);

  take_items (self);
  while (self->n_done < self->n_items)
    g_thread_yield ();
}

void
ponder_lockstep_free (PonderLockstep *self)
{
  g_mutex_lock (&self->lock);
  self->is_closing = TRUE;
  g_cond_broadcast (&self->has_work);
  g_mutex_unlock (&self->lock);
  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (self->threads->pdata[i]);

  g_ptr_array_unref (self->threads);
  g_cond_clear (&self->has_work);
  g_mutex_clear (&self->lock);
  g_free (self);
}
