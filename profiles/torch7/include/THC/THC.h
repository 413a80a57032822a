#ifndef REKINDLE_THC_THC_H
#define REKINDLE_THC_THC_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "THCTypes.h"

#include "THCBlas.h"
#include "THCCachingAllocator.h"
#include "THCCachingHostAllocator.h"
#include "THCGeneral.h"
#include "THCHalf.h"
#include "THCSleep.h"
#include "THCStorage.h"
#include "THCStorageCopy.h"
#include "THCStream.h"
#include "THCTensor.h"
#include "THCTensorConv.h"
#include "THCTensorCopy.h"
#include "THCTensorIndex.h"
#include "THCTensorMasked.h"
#include "THCTensorMath.h"
#include "THCTensorMathBlas.h"
#include "THCTensorMathCompare.h"
#include "THCTensorMathCompareT.h"
#include "THCTensorMathMagma.h"
#include "THCTensorMathPairwise.h"
#include "THCTensorMathPointwise.h"
#include "THCTensorMathReduce.h"
#include "THCTensorMathScan.h"
#include "THCTensorMode.h"
#include "THCTensorRandom.h"
#include "THCTensorScatterGather.h"
#include "THCTensorSort.h"
#include "THCTensorTopK.h"
#include "THCThreadLocal.h"

#endif
