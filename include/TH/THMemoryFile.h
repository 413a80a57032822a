#ifndef REKINDLE_TH_THMEMORYFILE_H
#define REKINDLE_TH_THMEMORYFILE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The bytes of a Long in a binary file: 8, or 4 to keep only the low ones. 0 stands for 8.
 */
void THMemoryFile_longSize(THFile *file, int32_t size);
THFile *THMemoryFile_new(const char *mode);
/**
 * The file shares the storage, which must end with a zero byte, and grows it.
 */
THFile *THMemoryFile_newWithStorage(THCharStorage *storage, const char *mode);
/**
 * The file's own storage, cut to its bytes and a zero.
 */
THCharStorage *THMemoryFile_storage(THFile *file);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THMEMORYFILE_H */
