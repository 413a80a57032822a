/* The names that THNN's callers write. THNN_ works in a file that a THGenerate*.h header includes. */
#ifndef REKINDLE_THNN_TYPES_H
#define REKINDLE_THNN_TYPES_H

#include "../TH/TH.h"

/* THCUNN's header has a THNN_ of its own, which wins if both are included. */
#ifndef THNN_
#define THNN_(name) TH_CONCAT_3(THNN_, Real, name)
#endif
#define THIndexTensor THLongTensor
#define THIndexTensor_(name) THLongTensor_##name
#define THIntegerTensor THIntTensor
#define THIntegerTensor_(name) THIntTensor_##name
typedef int64_t THIndex_t;
typedef int32_t THInteger_t;

/* Nothing reads it, so it may be null. */
typedef void THNNState;

#endif
