#ifndef REKINDLE_TH_THSTORAGECOPY_H
#define REKINDLE_TH_THSTORAGECOPY_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

void THByteStorage_rawCopy(THByteStorage *storage, uint8_t *src);
void THCharStorage_rawCopy(THCharStorage *storage, int8_t *src);
void THShortStorage_rawCopy(THShortStorage *storage, int16_t *src);
void THIntStorage_rawCopy(THIntStorage *storage, int32_t *src);
void THLongStorage_rawCopy(THLongStorage *storage, int64_t *src);
void THHalfStorage_rawCopy(THHalfStorage *storage, THHalf *src);
void THFloatStorage_rawCopy(THFloatStorage *storage, float *src);
void THDoubleStorage_rawCopy(THDoubleStorage *storage, double *src);
void THByteStorage_copy(THByteStorage *storage, THByteStorage *src);
void THCharStorage_copy(THCharStorage *storage, THCharStorage *src);
void THShortStorage_copy(THShortStorage *storage, THShortStorage *src);
void THIntStorage_copy(THIntStorage *storage, THIntStorage *src);
void THLongStorage_copy(THLongStorage *storage, THLongStorage *src);
void THHalfStorage_copy(THHalfStorage *storage, THHalfStorage *src);
void THFloatStorage_copy(THFloatStorage *storage, THFloatStorage *src);
void THDoubleStorage_copy(THDoubleStorage *storage, THDoubleStorage *src);
void THByteStorage_copyByte(THByteStorage *storage, THByteStorage *src);
void THByteStorage_copyChar(THByteStorage *storage, THCharStorage *src);
void THByteStorage_copyShort(THByteStorage *storage, THShortStorage *src);
void THByteStorage_copyInt(THByteStorage *storage, THIntStorage *src);
void THByteStorage_copyLong(THByteStorage *storage, THLongStorage *src);
void THByteStorage_copyHalf(THByteStorage *storage, THHalfStorage *src);
void THByteStorage_copyFloat(THByteStorage *storage, THFloatStorage *src);
void THByteStorage_copyDouble(THByteStorage *storage, THDoubleStorage *src);
void THCharStorage_copyByte(THCharStorage *storage, THByteStorage *src);
void THCharStorage_copyChar(THCharStorage *storage, THCharStorage *src);
void THCharStorage_copyShort(THCharStorage *storage, THShortStorage *src);
void THCharStorage_copyInt(THCharStorage *storage, THIntStorage *src);
void THCharStorage_copyLong(THCharStorage *storage, THLongStorage *src);
void THCharStorage_copyHalf(THCharStorage *storage, THHalfStorage *src);
void THCharStorage_copyFloat(THCharStorage *storage, THFloatStorage *src);
void THCharStorage_copyDouble(THCharStorage *storage, THDoubleStorage *src);
void THShortStorage_copyByte(THShortStorage *storage, THByteStorage *src);
void THShortStorage_copyChar(THShortStorage *storage, THCharStorage *src);
void THShortStorage_copyShort(THShortStorage *storage, THShortStorage *src);
void THShortStorage_copyInt(THShortStorage *storage, THIntStorage *src);
void THShortStorage_copyLong(THShortStorage *storage, THLongStorage *src);
void THShortStorage_copyHalf(THShortStorage *storage, THHalfStorage *src);
void THShortStorage_copyFloat(THShortStorage *storage, THFloatStorage *src);
void THShortStorage_copyDouble(THShortStorage *storage, THDoubleStorage *src);
void THIntStorage_copyByte(THIntStorage *storage, THByteStorage *src);
void THIntStorage_copyChar(THIntStorage *storage, THCharStorage *src);
void THIntStorage_copyShort(THIntStorage *storage, THShortStorage *src);
void THIntStorage_copyInt(THIntStorage *storage, THIntStorage *src);
void THIntStorage_copyLong(THIntStorage *storage, THLongStorage *src);
void THIntStorage_copyHalf(THIntStorage *storage, THHalfStorage *src);
void THIntStorage_copyFloat(THIntStorage *storage, THFloatStorage *src);
void THIntStorage_copyDouble(THIntStorage *storage, THDoubleStorage *src);
void THLongStorage_copyByte(THLongStorage *storage, THByteStorage *src);
void THLongStorage_copyChar(THLongStorage *storage, THCharStorage *src);
void THLongStorage_copyShort(THLongStorage *storage, THShortStorage *src);
void THLongStorage_copyInt(THLongStorage *storage, THIntStorage *src);
void THLongStorage_copyLong(THLongStorage *storage, THLongStorage *src);
void THLongStorage_copyHalf(THLongStorage *storage, THHalfStorage *src);
void THLongStorage_copyFloat(THLongStorage *storage, THFloatStorage *src);
void THLongStorage_copyDouble(THLongStorage *storage, THDoubleStorage *src);
void THHalfStorage_copyByte(THHalfStorage *storage, THByteStorage *src);
void THHalfStorage_copyChar(THHalfStorage *storage, THCharStorage *src);
void THHalfStorage_copyShort(THHalfStorage *storage, THShortStorage *src);
void THHalfStorage_copyInt(THHalfStorage *storage, THIntStorage *src);
void THHalfStorage_copyLong(THHalfStorage *storage, THLongStorage *src);
void THHalfStorage_copyHalf(THHalfStorage *storage, THHalfStorage *src);
void THHalfStorage_copyFloat(THHalfStorage *storage, THFloatStorage *src);
void THHalfStorage_copyDouble(THHalfStorage *storage, THDoubleStorage *src);
void THFloatStorage_copyByte(THFloatStorage *storage, THByteStorage *src);
void THFloatStorage_copyChar(THFloatStorage *storage, THCharStorage *src);
void THFloatStorage_copyShort(THFloatStorage *storage, THShortStorage *src);
void THFloatStorage_copyInt(THFloatStorage *storage, THIntStorage *src);
void THFloatStorage_copyLong(THFloatStorage *storage, THLongStorage *src);
void THFloatStorage_copyHalf(THFloatStorage *storage, THHalfStorage *src);
void THFloatStorage_copyFloat(THFloatStorage *storage, THFloatStorage *src);
void THFloatStorage_copyDouble(THFloatStorage *storage, THDoubleStorage *src);
void THDoubleStorage_copyByte(THDoubleStorage *storage, THByteStorage *src);
void THDoubleStorage_copyChar(THDoubleStorage *storage, THCharStorage *src);
void THDoubleStorage_copyShort(THDoubleStorage *storage, THShortStorage *src);
void THDoubleStorage_copyInt(THDoubleStorage *storage, THIntStorage *src);
void THDoubleStorage_copyLong(THDoubleStorage *storage, THLongStorage *src);
void THDoubleStorage_copyHalf(THDoubleStorage *storage, THHalfStorage *src);
void THDoubleStorage_copyFloat(THDoubleStorage *storage, THFloatStorage *src);
void THDoubleStorage_copyDouble(THDoubleStorage *storage, THDoubleStorage *src);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THSTORAGECOPY_H */
