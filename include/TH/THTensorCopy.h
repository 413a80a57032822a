#ifndef REKINDLE_TH_THTENSORCOPY_H
#define REKINDLE_TH_THTENSORCOPY_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THByteTensor_copy(THByteTensor *dst, THByteTensor *src);
void THCharTensor_copy(THCharTensor *dst, THCharTensor *src);
void THShortTensor_copy(THShortTensor *dst, THShortTensor *src);
void THIntTensor_copy(THIntTensor *dst, THIntTensor *src);
void THLongTensor_copy(THLongTensor *dst, THLongTensor *src);
void THHalfTensor_copy(THHalfTensor *dst, THHalfTensor *src);
void THFloatTensor_copy(THFloatTensor *dst, THFloatTensor *src);
void THDoubleTensor_copy(THDoubleTensor *dst, THDoubleTensor *src);
void THByteTensor_copyByte(THByteTensor *dst, THByteTensor *src);
void THByteTensor_copyChar(THByteTensor *dst, THCharTensor *src);
void THByteTensor_copyShort(THByteTensor *dst, THShortTensor *src);
void THByteTensor_copyInt(THByteTensor *dst, THIntTensor *src);
void THByteTensor_copyLong(THByteTensor *dst, THLongTensor *src);
void THByteTensor_copyHalf(THByteTensor *dst, THHalfTensor *src);
void THByteTensor_copyFloat(THByteTensor *dst, THFloatTensor *src);
void THByteTensor_copyDouble(THByteTensor *dst, THDoubleTensor *src);
void THCharTensor_copyByte(THCharTensor *dst, THByteTensor *src);
void THCharTensor_copyChar(THCharTensor *dst, THCharTensor *src);
void THCharTensor_copyShort(THCharTensor *dst, THShortTensor *src);
void THCharTensor_copyInt(THCharTensor *dst, THIntTensor *src);
void THCharTensor_copyLong(THCharTensor *dst, THLongTensor *src);
void THCharTensor_copyHalf(THCharTensor *dst, THHalfTensor *src);
void THCharTensor_copyFloat(THCharTensor *dst, THFloatTensor *src);
void THCharTensor_copyDouble(THCharTensor *dst, THDoubleTensor *src);
void THShortTensor_copyByte(THShortTensor *dst, THByteTensor *src);
void THShortTensor_copyChar(THShortTensor *dst, THCharTensor *src);
void THShortTensor_copyShort(THShortTensor *dst, THShortTensor *src);
void THShortTensor_copyInt(THShortTensor *dst, THIntTensor *src);
void THShortTensor_copyLong(THShortTensor *dst, THLongTensor *src);
void THShortTensor_copyHalf(THShortTensor *dst, THHalfTensor *src);
void THShortTensor_copyFloat(THShortTensor *dst, THFloatTensor *src);
void THShortTensor_copyDouble(THShortTensor *dst, THDoubleTensor *src);
void THIntTensor_copyByte(THIntTensor *dst, THByteTensor *src);
void THIntTensor_copyChar(THIntTensor *dst, THCharTensor *src);
void THIntTensor_copyShort(THIntTensor *dst, THShortTensor *src);
void THIntTensor_copyInt(THIntTensor *dst, THIntTensor *src);
void THIntTensor_copyLong(THIntTensor *dst, THLongTensor *src);
void THIntTensor_copyHalf(THIntTensor *dst, THHalfTensor *src);
void THIntTensor_copyFloat(THIntTensor *dst, THFloatTensor *src);
void THIntTensor_copyDouble(THIntTensor *dst, THDoubleTensor *src);
void THLongTensor_copyByte(THLongTensor *dst, THByteTensor *src);
void THLongTensor_copyChar(THLongTensor *dst, THCharTensor *src);
void THLongTensor_copyShort(THLongTensor *dst, THShortTensor *src);
void THLongTensor_copyInt(THLongTensor *dst, THIntTensor *src);
void THLongTensor_copyLong(THLongTensor *dst, THLongTensor *src);
void THLongTensor_copyHalf(THLongTensor *dst, THHalfTensor *src);
void THLongTensor_copyFloat(THLongTensor *dst, THFloatTensor *src);
void THLongTensor_copyDouble(THLongTensor *dst, THDoubleTensor *src);
void THHalfTensor_copyByte(THHalfTensor *dst, THByteTensor *src);
void THHalfTensor_copyChar(THHalfTensor *dst, THCharTensor *src);
void THHalfTensor_copyShort(THHalfTensor *dst, THShortTensor *src);
void THHalfTensor_copyInt(THHalfTensor *dst, THIntTensor *src);
void THHalfTensor_copyLong(THHalfTensor *dst, THLongTensor *src);
void THHalfTensor_copyHalf(THHalfTensor *dst, THHalfTensor *src);
void THHalfTensor_copyFloat(THHalfTensor *dst, THFloatTensor *src);
void THHalfTensor_copyDouble(THHalfTensor *dst, THDoubleTensor *src);
void THFloatTensor_copyByte(THFloatTensor *dst, THByteTensor *src);
void THFloatTensor_copyChar(THFloatTensor *dst, THCharTensor *src);
void THFloatTensor_copyShort(THFloatTensor *dst, THShortTensor *src);
void THFloatTensor_copyInt(THFloatTensor *dst, THIntTensor *src);
void THFloatTensor_copyLong(THFloatTensor *dst, THLongTensor *src);
void THFloatTensor_copyHalf(THFloatTensor *dst, THHalfTensor *src);
void THFloatTensor_copyFloat(THFloatTensor *dst, THFloatTensor *src);
void THFloatTensor_copyDouble(THFloatTensor *dst, THDoubleTensor *src);
void THDoubleTensor_copyByte(THDoubleTensor *dst, THByteTensor *src);
void THDoubleTensor_copyChar(THDoubleTensor *dst, THCharTensor *src);
void THDoubleTensor_copyShort(THDoubleTensor *dst, THShortTensor *src);
void THDoubleTensor_copyInt(THDoubleTensor *dst, THIntTensor *src);
void THDoubleTensor_copyLong(THDoubleTensor *dst, THLongTensor *src);
void THDoubleTensor_copyHalf(THDoubleTensor *dst, THHalfTensor *src);
void THDoubleTensor_copyFloat(THDoubleTensor *dst, THFloatTensor *src);
void THDoubleTensor_copyDouble(THDoubleTensor *dst, THDoubleTensor *src);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THTENSORCOPY_H */
