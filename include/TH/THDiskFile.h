#ifndef REKINDLE_TH_THDISKFILE_H
#define REKINDLE_TH_THDISKFILE_H

/* Made by cbindgen from api/. Edit the declaration there, then run `make headers`. */

#include "TH.h"

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The mode is "r", "w" or "rw". A quiet file that cannot be opened is null.
 */
THFile *THDiskFile_new(const char *name, const char *mode, int32_t isQuiet);
/**
 * Runs a shell command, to read its output (mode "r") or write its input ("w").
 */
THFile *THPipeFile_new(const char *command, const char *mode, int32_t isQuiet);
const char *THDiskFile_name(THFile *file);
int32_t THDiskFile_isLittleEndianCPU(void);
int32_t THDiskFile_isBigEndianCPU(void);
void THDiskFile_nativeEndianEncoding(THFile *file);
void THDiskFile_littleEndianEncoding(THFile *file);
void THDiskFile_bigEndianEncoding(THFile *file);
void THDiskFile_noBuffer(THFile *file);
/**
 * The bytes of a Long in a binary file: 8, or 4 to keep only the low ones. 0 stands for 8.
 */
void THDiskFile_longSize(THFile *file, int32_t size);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* REKINDLE_TH_THDISKFILE_H */
