#ifndef REKINDLE_REKINDLE_GRAPH_H
#define REKINDLE_REKINDLE_GRAPH_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "graph_types.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * From here on, this thread's calls under this state are recorded, not run. See docs/graphs.md.
 */
void rekindle_graph_begin(THCState *state);
/**
 * Ends the recording, even when it fails because a call could not be recorded.
 */
RekindleGraph *rekindle_graph_end(THCState *state);
/**
 * Queues the recorded work on the current stream.
 */
void rekindle_graph_replay(THCState *state, RekindleGraph *graph);
/**
 * Replays that are queued still run.
 */
void rekindle_graph_free(THCState *state, RekindleGraph *graph);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_REKINDLE_GRAPH_H */
