// The instructions of sm_90a that the tensor-core product uses.
#pragma once
#include "core/types.cuh"

#ifdef __CUDA_ARCH_FEAT_SM90_ALL

RK_FN u32 shared_address(const void *pointer) { return u32(__cvta_generic_to_shared(pointer)); }

// Starts a copy of `from[offset]` to shared memory, or of zero if `skip` has any bit set.
RK_FN void copy_async(u32 to, const float *from, i32 offset, u32 skip) {
  asm volatile("{ .reg .pred p; .reg .b64 at; setp.ne.u32 p, %3, 0; mad.wide.s32 at, %2, 4, %1;"
               "cp.async.ca.shared.global [%0], [at], 4, p; }" ::"r"(to),
               "l"(from), "r"(offset), "r"(skip));
}
RK_FN void wait_for_copies() { asm volatile("cp.async.wait_all;" ::: "memory"); }

// An mbarrier in shared memory.
struct Barrier {
  u64 state;

  RK_FN void init(u32 arrivals) {
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(shared_address(this)), "r"(arrivals));
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
  }
  RK_FN void arrive() {
    asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(shared_address(this)) : "memory");
  }
  // Arrives once this thread's `copy_async` calls have finished.
  RK_FN void arrive_after_copies() {
    asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(shared_address(this))
                 : "memory");
  }
  // Starts a bulk copy, and arrives once it has finished.
  RK_FN void arrive_after_bulk_copy(void *to, const void *from, u32 bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %3;"
                 "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%1], [%2], %3, [%0];" ::"r"(shared_address(this)),
                 "r"(shared_address(to)), "l"(from), "r"(bytes)
                 : "memory");
  }
  RK_FN void wait(u32 parity) {
    u32 is_done;
    do {
      asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], %2;"
                   "selp.u32 %0, 1, 0, p; }"
                   : "=r"(is_done)
                   : "r"(shared_address(this)), "r"(parity)
                   : "memory");
    } while (!is_done);
  }
};

template <int COUNT> RK_FN void lower_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(COUNT));
}
template <int COUNT> RK_FN void raise_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(COUNT));
}

RK_FN u32 round_to_tf32(float x) {
  u32 rounded;
  asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(rounded) : "f"(x));
  return rounded;
}
RK_FN u32 bf16_pair(float first, float second) {
  u32 pair;
  asm("cvt.rn.bf16x2.f32 %0, %2, %1;" : "=r"(pair) : "f"(first), "f"(second));
  return pair;
}

// Describes a K-major matrix in shared memory, without swizzling: 16-byte chunks, with a line's
// next chunk `chunk_bytes` further on, and the next line's straight after.
RK_FN u64 matrix_descriptor(const void *first, u32 chunk_bytes) {
  constexpr u64 EIGHT_LINES = 8 * 16;
  return (shared_address(first) >> 4 & 0x3fff) | chunk_bytes >> 4 << 16 | EIGHT_LINES >> 4 << 32;
}

RK_FN void wgmma_fence() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
RK_FN void wgmma_commit() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }
RK_FN void wgmma_wait() { asm volatile("wgmma.wait_group.sync.aligned 0;" ::: "memory"); }
// Keeps the compiler from moving these registers' uses across the asynchronous instructions.
template <int COUNT, class X> RK_FN void pin(X *registers) {
  RK_UNROLL
  for (int i = 0; i < COUNT; i++) {
    if constexpr (is_same<X, float>) asm volatile("" : "+f"(registers[i])::"memory");
    else asm volatile("" : "+r"(registers[i])::"memory");
  }
}

// A warpgroup's product of 64 rows and so many columns, over 8 words of depth: 8 TF32 values, or 8
// pairs of bfloat16.
template <int COLUMNS> struct Wgmma;

#define RK_EIGHT(d, i)                                                                             \
  "+f"(d[i]), "+f"(d[i + 1]), "+f"(d[i + 2]), "+f"(d[i + 3]), "+f"(d[i + 4]), "+f"(d[i + 5]),      \
      "+f"(d[i + 6]), "+f"(d[i + 7])
#define RK_THIRTY_TWO(d, i)                                                                        \
  RK_EIGHT(d, i), RK_EIGHT(d, i + 8), RK_EIGHT(d, i + 16), RK_EIGHT(d, i + 24)
#define RK_FIRST_32                                                                                \
  "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, "     \
  "%20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31"
#define RK_SECOND_32                                                                               \
  "%32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, "     \
  "%50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63"
#define RK_WGMMA(name, shape, operands, accumulates, options, ...)                                 \
  static RK_FN void name(float *d, const u32 *a, u64 b, bool accumulate) {                         \
    asm volatile("{ .reg .pred p; setp.ne.u32 p, " accumulates ", 0; "                             \
                 "wgmma.mma_async.sync.aligned." shape " " operands ", p, " options "; }"          \
                 : __VA_ARGS__                                                                     \
                 : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "l"(b), "r"(u32(accumulate)));      \
  }
#define RK_WGMMA_WIDTH(columns, operands, accumulates, ...)                                        \
  template <> struct Wgmma<columns> {                                                              \
    RK_WGMMA(tf32, "m64n" #columns "k8.f32.tf32.tf32", operands, accumulates, "1, 1", __VA_ARGS__) \
    RK_WGMMA(bf16, "m64n" #columns "k16.f32.bf16.bf16", operands, accumulates, "1, 1, 0",          \
             __VA_ARGS__)                                                                          \
  };

RK_WGMMA_WIDTH(64, "{" RK_FIRST_32 "}, {%32, %33, %34, %35}, %36", "%37", RK_THIRTY_TWO(d, 0))
RK_WGMMA_WIDTH(128, "{" RK_FIRST_32 ", " RK_SECOND_32 "}, {%64, %65, %66, %67}, %68", "%69",
               RK_THIRTY_TWO(d, 0), RK_THIRTY_TWO(d, 32))

#endif
