/* For defining a kind of file: a struct that starts with a THFile, whose table has the kind's methods. */
#ifndef REKINDLE_TH_FILE_PRIVATE_H
#define REKINDLE_TH_FILE_PRIVATE_H

#include "TH.h"

struct THFile__ {
  struct THFileVTable *vtable;
  int isQuiet, isReadable, isWritable, isBinary, isAutoSpacing, hasError;
};

/* The methods that read or write the elements of each type, which return how many they did. */
#define REKINDLE_FILE_METHODS(verb)                              \
  size_t (*verb##Byte)(THFile *file, uint8_t *data, size_t n);   \
  size_t (*verb##Char)(THFile *file, int8_t *data, size_t n);    \
  size_t (*verb##Short)(THFile *file, int16_t *data, size_t n);  \
  size_t (*verb##Int)(THFile *file, int32_t *data, size_t n);    \
  size_t (*verb##Long)(THFile *file, int64_t *data, size_t n);   \
  size_t (*verb##Float)(THFile *file, float *data, size_t n);    \
  size_t (*verb##Double)(THFile *file, double *data, size_t n);  \
  size_t (*verb##Half)(THFile *file, THHalf *data, size_t n)

/* A call whose method is null is refused. */
struct THFileVTable {
  int (*isOpened)(THFile *file);
  REKINDLE_FILE_METHODS(read);
  size_t (*readString)(THFile *file, const char *format, char **string);
  REKINDLE_FILE_METHODS(write);
  size_t (*writeString)(THFile *file, const char *string, size_t size);
  void (*synchronize)(THFile *file);
  void (*seek)(THFile *file, size_t position);
  void (*seekEnd)(THFile *file);
  size_t (*position)(THFile *file);
  void (*close)(THFile *file);
  void (*free)(THFile *file);
};

#endif
