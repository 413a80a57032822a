/* The macros that TH's callers write. Those that use `Real` work in a file that a THGenerate*.h header includes. */
#ifndef REKINDLE_TH_MACROS_H
#define REKINDLE_TH_MACROS_H

#define TH_NO_RETURN __attribute__((noreturn))
#define TH_UNREACHABLE __builtin_unreachable();
#define TH_UNUSED __attribute__((unused))

/* Each of these returns if the handler does. */
#define THError(...) _THError(__FILE__, __LINE__, __VA_ARGS__)
#define THArgCheck(condition, ...) _THArgCheck(__FILE__, __LINE__, !!(condition), __VA_ARGS__)
#define THArgError(...) THArgCheck(0, __VA_ARGS__)
#define THAssertMsg(condition, ...) ((condition) ? (void)0 : _THAssertionFailed(__FILE__, __LINE__, #condition, __VA_ARGS__))
#define THAssert(condition) ((condition) ? (void)0 : _THAssertionFailed(__FILE__, __LINE__, #condition, ""))
#define THCleanup(...) __VA_ARGS__
#define THArgCheckWithCleanup(condition, cleanup, ...) \
  do {                                                 \
    if (condition) break;                              \
    cleanup;                                           \
    THArgError(__VA_ARGS__);                           \
  } while (0)

#define THMin(a, b) ((a) < (b) ? (a) : (b))
#define THMax(a, b) ((a) > (b) ? (a) : (b))

/* Arguments are expanded before they are joined. */
#define REKINDLE_JOIN(a, b, c, d) a##b##c##d
#define REKINDLE_JOIN_AS_TEXT(a, b, c, d) #a #b #c #d
#define TH_CONCAT_2(a, b) REKINDLE_JOIN(a, b, , )
#define TH_CONCAT_3(a, b, c) REKINDLE_JOIN(a, b, c, )
#define TH_CONCAT_4(a, b, c, d) REKINDLE_JOIN(a, b, c, d)
#define TH_CONCAT_STRING_2(a, b) REKINDLE_JOIN_AS_TEXT(a, b, , )
#define TH_CONCAT_STRING_3(a, b, c) REKINDLE_JOIN_AS_TEXT(a, b, c, )
#define TH_CONCAT_STRING_4(a, b, c, d) REKINDLE_JOIN_AS_TEXT(a, b, c, d)

#define THStorage TH_CONCAT_3(TH, Real, Storage)
#define THStorage_(name) TH_CONCAT_4(TH, Real, Storage_, name)
#define THTensor TH_CONCAT_3(TH, Real, Tensor)
#define THTensor_(name) TH_CONCAT_4(TH, Real, Tensor_, name)
#define THVector_(name) TH_CONCAT_4(TH, Real, Vector_, name)
#define THBlas_(name) TH_CONCAT_4(TH, Real, Blas_, name)
#define THLapack_(name) TH_CONCAT_4(TH, Real, Lapack_, name)

/* Raises an error unless LAPACK's `info` is 0. The format of a failure gets the routine's name, `info` and any more. */
#define THLapackCheckWithCleanup(format, cleanup, routine, info, ...)                           \
  if ((info) != 0) {                                                                            \
    cleanup;                                                                                    \
    if ((info) < 0) THError("argument %d of LAPACK's %s is not valid", -(info), routine);       \
    else THError(format, routine, info, ##__VA_ARGS__);                                         \
  }
#define THLapackCheck(format, routine, ...) THLapackCheckWithCleanup(format, , routine, __VA_ARGS__)

/* Elements of host memory, unchecked. */
#define TH_STORAGE_GET(storage, i) ((storage)->data[i])
#define TH_STORAGE_SET(storage, i, value) (TH_STORAGE_GET(storage, i) = (value))
#define THTensor_fastGet1d(t, i) ((t)->storage->data[(t)->storageOffset + (i) * (t)->stride[0]])
#define THTensor_fastGet2d(t, i, j) ((&THTensor_fastGet1d(t, i))[(j) * (t)->stride[1]])
#define THTensor_fastGet3d(t, i, j, k) ((&THTensor_fastGet2d(t, i, j))[(k) * (t)->stride[2]])
#define THTensor_fastGet4d(t, i, j, k, l) ((&THTensor_fastGet3d(t, i, j, k))[(l) * (t)->stride[3]])
#define THTensor_fastGet5d(t, i, j, k, l, m) ((&THTensor_fastGet4d(t, i, j, k, l))[(m) * (t)->stride[4]])
#define THTensor_fastSet1d(t, i, value) (THTensor_fastGet1d(t, i) = (value))
#define THTensor_fastSet2d(t, i, j, value) (THTensor_fastGet2d(t, i, j) = (value))
#define THTensor_fastSet3d(t, i, j, k, value) (THTensor_fastGet3d(t, i, j, k) = (value))
#define THTensor_fastSet4d(t, i, j, k, l, value) (THTensor_fastGet4d(t, i, j, k, l) = (value))
#define THTensor_fastSet5d(t, i, j, k, l, m, value) (THTensor_fastGet5d(t, i, j, k, l, m) = (value))

#endif
