/* The part of the mock of Torch that needs C: luaT's userdata, and TH's errors as Lua errors. */
#include <lauxlib.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static lua_State *lua;

static void *allocate(void *context, ptrdiff_t bytes) { return malloc(bytes); }
static void *reallocate(void *context, void *data, ptrdiff_t bytes) { return realloc(data, bytes); }
static void release(void *context, void *data) { free(data); }
void *THDefaultAllocator[] = {allocate, reallocate, release};

static void raise_error(const char *file, int line, const char *format, va_list arguments) {
  char message[2048];
  size_t length = vsnprintf(message, sizeof message, format, arguments);
  if (length < sizeof message)
    snprintf(message + length, sizeof message - length, " at %s:%d", file, line);
  luaL_error(lua, "%s", message);
}

void _THError(const char *file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  raise_error(file, line, format, arguments);
}

void _THArgCheck(const char *file, int line, int condition, int number, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!condition) raise_error(file, line, format, arguments);
  va_end(arguments);
}

/* pushudata(pointer as cdata, class name) */
static int push_userdata(lua_State *L) {
  void *pointer = *(void *const *)lua_topointer(L, 1);
  *(void **)lua_newuserdata(L, sizeof pointer) = pointer;
  luaL_getmetatable(L, luaL_checkstring(L, 2));
  lua_setmetatable(L, -2);
  return 1;
}

int luaopen_libtorch(lua_State *L) {
  lua = L;
  lua_pushcfunction(L, push_userdata);
  return 1;
}
