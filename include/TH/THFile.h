#ifndef REKINDLE_TH_THFILE_H
#define REKINDLE_TH_THFILE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

int32_t THFile_isOpened(THFile *file);
int32_t THFile_isQuiet(THFile *file);
int32_t THFile_isReadable(THFile *file);
int32_t THFile_isWritable(THFile *file);
int32_t THFile_isBinary(THFile *file);
int32_t THFile_isAutoSpacing(THFile *file);
int32_t THFile_hasError(THFile *file);
void THFile_binary(THFile *file);
void THFile_ascii(THFile *file);
void THFile_autoSpacing(THFile *file);
void THFile_noAutoSpacing(THFile *file);
/**
 * From now on, a failure to read, write or seek only sets the flag of `THFile_hasError`.
 */
void THFile_quiet(THFile *file);
void THFile_pedantic(THFile *file);
void THFile_clearError(THFile *file);
uint8_t THFile_readByteScalar(THFile *file);
int8_t THFile_readCharScalar(THFile *file);
int16_t THFile_readShortScalar(THFile *file);
int32_t THFile_readIntScalar(THFile *file);
int64_t THFile_readLongScalar(THFile *file);
THHalf THFile_readHalfScalar(THFile *file);
float THFile_readFloatScalar(THFile *file);
double THFile_readDoubleScalar(THFile *file);
void THFile_writeByteScalar(THFile *file, uint8_t scalar);
void THFile_writeCharScalar(THFile *file, int8_t scalar);
void THFile_writeShortScalar(THFile *file, int16_t scalar);
void THFile_writeIntScalar(THFile *file, int32_t scalar);
void THFile_writeLongScalar(THFile *file, int64_t scalar);
void THFile_writeHalfScalar(THFile *file, THHalf scalar);
void THFile_writeFloatScalar(THFile *file, float scalar);
void THFile_writeDoubleScalar(THFile *file, double scalar);
size_t THFile_readByte(THFile *file, THByteStorage *storage);
size_t THFile_readChar(THFile *file, THCharStorage *storage);
size_t THFile_readShort(THFile *file, THShortStorage *storage);
size_t THFile_readInt(THFile *file, THIntStorage *storage);
size_t THFile_readLong(THFile *file, THLongStorage *storage);
size_t THFile_readHalf(THFile *file, THHalfStorage *storage);
size_t THFile_readFloat(THFile *file, THFloatStorage *storage);
size_t THFile_readDouble(THFile *file, THDoubleStorage *storage);
size_t THFile_writeByte(THFile *file, THByteStorage *storage);
size_t THFile_writeChar(THFile *file, THCharStorage *storage);
size_t THFile_writeShort(THFile *file, THShortStorage *storage);
size_t THFile_writeInt(THFile *file, THIntStorage *storage);
size_t THFile_writeLong(THFile *file, THLongStorage *storage);
size_t THFile_writeHalf(THFile *file, THHalfStorage *storage);
size_t THFile_writeFloat(THFile *file, THFloatStorage *storage);
size_t THFile_writeDouble(THFile *file, THDoubleStorage *storage);
size_t THFile_readByteRaw(THFile *file, uint8_t *data, size_t n);
size_t THFile_readCharRaw(THFile *file, int8_t *data, size_t n);
size_t THFile_readShortRaw(THFile *file, int16_t *data, size_t n);
size_t THFile_readIntRaw(THFile *file, int32_t *data, size_t n);
size_t THFile_readLongRaw(THFile *file, int64_t *data, size_t n);
size_t THFile_readHalfRaw(THFile *file, THHalf *data, size_t n);
size_t THFile_readFloatRaw(THFile *file, float *data, size_t n);
size_t THFile_readDoubleRaw(THFile *file, double *data, size_t n);
size_t THFile_writeByteRaw(THFile *file, uint8_t *data, size_t n);
size_t THFile_writeCharRaw(THFile *file, int8_t *data, size_t n);
size_t THFile_writeShortRaw(THFile *file, int16_t *data, size_t n);
size_t THFile_writeIntRaw(THFile *file, int32_t *data, size_t n);
size_t THFile_writeLongRaw(THFile *file, int64_t *data, size_t n);
size_t THFile_writeHalfRaw(THFile *file, THHalf *data, size_t n);
size_t THFile_writeFloatRaw(THFile *file, float *data, size_t n);
size_t THFile_writeDoubleRaw(THFile *file, double *data, size_t n);
/**
 * The format "*a" reads the rest of the file, and "*l" a line. The caller frees the string.
 */
size_t THFile_readStringRaw(THFile *file, const char *format, char **string);
size_t THFile_writeStringRaw(THFile *file, const char *string, size_t size);
void THFile_synchronize(THFile *file);
void THFile_seek(THFile *file, size_t position);
void THFile_seekEnd(THFile *file);
size_t THFile_position(THFile *file);
void THFile_close(THFile *file);
void THFile_free(THFile *file);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THFILE_H */
