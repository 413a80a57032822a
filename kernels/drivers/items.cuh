// The drivers that hand out item numbers and leave the addressing to the functor.
//
//   each   void operator()(i64 item)                              one thread an item
//   team   template <class Team> void operator()(Team, i64 item)  threads that work together on an
//   item host   as `each`, with no GPU instance gpu    void operator()(i64 block) and `THREADS`: a
//   whole kernel, with no host instance
//
// A Team has `SIZE` threads (1 on the host), of which this one is `lane`, and:
//
//   sync()                 waits for the others, and makes their writes visible
//   reduce(x, merge)       gives every thread the merge of all their values; sum(x) adds them
//   scan(x, merge)         gives each thread the merge of the values up to its own
//   shared<S>()            the team's one S, uninitialised
#pragma once
#include "drivers/operands.cuh"

RK_CONSTANT(ITEM_THREADS, 256);

RK_SHARED(ItemArgs) { i64 count; };
