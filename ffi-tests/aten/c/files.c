/* Kinds of THFile that the caller defines or changes, and files that are never closed. */
#include "check.h"
#include <TH/THFilePrivate.h>
#include <setjmp.h>
#include <sys/wait.h>
#include <unistd.h>

/* A kind that notes each call, and passes it to the table of a memory file. */
typedef struct {
  THFile header;
  THFile *inner;
  char calls[512];
} Relay;

static THFile *noted(THFile *file, const char *method) {
  Relay *relay = (Relay *)file;
  strcat(strcat(relay->calls, method), " ");
  return relay->inner;
}
#define RELAY(Result, method, parameters, ...)          \
  static Result relay_##method parameters {             \
    THFile *inner = noted(file, #method);               \
    return inner->vtable->method(inner, ##__VA_ARGS__); \
  }
#define RELAY_TYPE(Name, Element)                                             \
  RELAY(size_t, read##Name, (THFile * file, Element * data, size_t n), data, n) \
  RELAY(size_t, write##Name, (THFile * file, Element * data, size_t n), data, n)
#define EACH_TYPE(F) F(Byte, uint8_t) F(Char, int8_t) F(Short, int16_t) F(Int, int32_t) F(Long, int64_t) F(Float, float) F(Double, double) F(Half, THHalf)

EACH_TYPE(RELAY_TYPE)
RELAY(int, isOpened, (THFile * file))
RELAY(size_t, readString, (THFile * file, const char *format, char **string), format, string)
RELAY(size_t, writeString, (THFile * file, const char *string, size_t size), string, size)
RELAY(void, synchronize, (THFile * file))
RELAY(void, seek, (THFile * file, size_t position), position)
RELAY(void, seekEnd, (THFile * file))
RELAY(size_t, position, (THFile * file))
RELAY(void, close, (THFile * file))
RELAY(void, free, (THFile * file))

/* In order, as callers write it. */
#define READER(Name, Element) relay_read##Name,
#define WRITER(Name, Element) relay_write##Name,
static struct THFileVTable relay_methods = {relay_isOpened,    EACH_TYPE(READER) relay_readString,
                                            EACH_TYPE(WRITER)  relay_writeString,
                                            relay_synchronize, relay_seek,
                                            relay_seekEnd,     relay_position,
                                            relay_close,       relay_free};

static void own_kind(void) {
  Relay relay = {{&relay_methods, 0, 1, 1, 0, 1, 0}, THMemoryFile_new("rw"), ""};
  THFile *file = &relay.header;
  THFile_quiet(file), THFile_binary(file);
  CHECK(file->isQuiet && file->isBinary && THFile_isWritable(file) && THFile_isOpened(file));
  THFile_writeByteScalar(file, 'a'), THFile_writeCharScalar(file, 'b'), THFile_writeShortScalar(file, -3), THFile_writeIntScalar(file, 4);
  THFile_writeLongScalar(file, 1LL << 40), THFile_writeFloatScalar(file, 0.5f), THFile_writeDoubleScalar(file, 0.25);
  THFile_writeHalfScalar(file, TH_float2half(8));
  CHECK(THFile_writeStringRaw(file, "end", 3) == 3);
  THFile_synchronize(file);
  CHECK(strcmp((char *)THMemoryFile_storage(relay.inner)->data, "a\nb\n-3\n4\n1099511627776\n0.5\n0.25\n8\nend") == 0);

  THFile_seek(file, 0);
  CHECK(THFile_readByteScalar(file) == 'a' && THFile_readCharScalar(file) == 'b' && THFile_readShortScalar(file) == -3);
  CHECK(THFile_readIntScalar(file) == 4 && THFile_readLongScalar(file) == 1LL << 40 && THFile_readFloatScalar(file) == 0.5f);
  CHECK(THFile_readDoubleScalar(file) == 0.25 && TH_half2float(THFile_readHalfScalar(file)) == 8);
  char *string;
  CHECK(THFile_readStringRaw(file, "*a", &string) == 3 && strcmp(string, "end") == 0);
  THFree(string);
  THFile_seekEnd(file);
  CHECK(THFile_position(file) == 37);
  CHECK_REFUSED(THDiskFile_name(file), "needs a disk file");
  THFile_close(file), THFile_free(file);
  CHECK(strcmp(relay.calls, "isOpened writeByte writeChar writeShort writeInt writeLong writeFloat writeDouble writeHalf writeString "
                            "synchronize seek readByte readChar readShort readInt readLong readFloat readDouble readHalf readString "
                            "seekEnd position close free ") == 0);
}

static jmp_buf escape;
static void jump(const char *message, void *data) { hear(message, data), longjmp(escape, 1); }

/* As under Lua, whose handler jumps out of the caller's method and of the call that led to it. */
static void error_in_a_method(void) {
  static Relay relay = {{&relay_methods, 0, 1, 1, 0, 1, 0}, NULL, ""};
  relay.inner = THMemoryFile_new("r");
  THSetErrorHandler(jump, NULL);
  if (!setjmp(escape)) {
    THFile_readIntScalar(&relay.header);
    CHECK(0);
  }
  THSetErrorHandler(NULL, NULL);
  CHECK(strstr(heard, "read error") && THFile_hasError(relay.inner));
  THFile_free(&relay.header);
}

static size_t always_seven(THFile *file) { return (void)file, 7; }

static void replaced_methods(void) {
  THFile *file = THDiskFile_new("replaced", "w", 0);
  struct THFileVTable methods = *file->vtable;
  methods.position = always_seven, methods.seekEnd = NULL;
  file->vtable = &methods;
  CHECK(THFile_position(file) == 7 && strcmp(THDiskFile_name(file), "replaced") == 0);
  CHECK_REFUSED(THFile_seekEnd(file), "lacks the method");
  THFile_free(file);
}

static void left_open_at_exit(void) {
  static THFile *volatile file;
  if (fork() == 0) {
    file = THDiskFile_new("unclosed", "w", 0);
    THFile_writeIntScalar(file, 42);
    exit(0);
  }
  wait(NULL);
  file = THDiskFile_new("unclosed", "r", 0);
  CHECK(THFile_readIntScalar(file) == 42);
  THFile_free(file);
}

int main(void) {
  own_kind(), error_in_a_method(), replaced_methods(), left_open_at_exit();
  return 0;
}
