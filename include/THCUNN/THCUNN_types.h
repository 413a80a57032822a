/* The names that THCUNN's callers write. THNN_ works in a file that a THCGenerate*.h header includes. */
#ifndef REKINDLE_THCUNN_TYPES_H
#define REKINDLE_THCUNN_TYPES_H

#include "../THC/THC.h"

#undef THNN_
#define THNN_(name) TH_CONCAT_3(THNN_, CReal, name)
#define THCIndexTensor THCudaLongTensor
#define THCIndexTensor_(name) THCudaLongTensor_##name
typedef int64_t THCIndex_t;

#endif
