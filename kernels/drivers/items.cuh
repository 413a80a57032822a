// The drivers that hand out item numbers and leave the addressing to the functor.
//
//   each   void operator()(i64 item), with one thread for each item
//   team   template <class Team> void operator()(Team, i64 item), with a team for each item
//   host   as `each`, with no GPU instance
//   gpu    void operator()(i64 block) and `THREADS`: a whole kernel, with no host instance
//
// A Team is a warp or a block on the GPU, and one thread on the host. It has `SIZE` threads, of
// which this one is `lane`, and these methods:
//
//   sync()                 waits for the others, and makes their writes visible
//   reduce(x, merge)       an all-reduce: every thread gets the result; sum(x) adds
//   scan(x, merge)         an inclusive scan
//   shared<S>()            an uninitialised S in shared memory, one for the team
#pragma once
#include "drivers/operands.cuh"

RK_CONSTANT(ITEM_THREADS, 256);

RK_SHARED(ItemArgs) { i64 count; };
