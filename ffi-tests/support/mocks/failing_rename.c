/* Preloaded, this makes rename number FAILING_RENAME fail, or end the process if CRASH is set. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { CRASH_STATUS = 9 };

int rename(const char *from, const char *to) {
  static int count;
  if (++count != atoi(getenv("FAILING_RENAME"))) return renameat(AT_FDCWD, from, AT_FDCWD, to);
  if (getenv("CRASH")) _exit(CRASH_STATUS);
  errno = EIO;
  return -1;
}
