/* `ponderd --worker`: reads one request on standard input, and writes events on standard output. */
#pragma once

/* The exit status: 0 whenever the job's end could be told. */
int ponder_worker_main (void);
