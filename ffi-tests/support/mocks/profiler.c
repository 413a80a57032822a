/* Stands in for a profiler: takes NVTX's range functions, and prints what it is told. */
#include <stddef.h>
#include <stdio.h>

enum { CALLBACKS = 1, CORE = 1, RANGE_PUSH_A = 9, RANGE_POP = 11 };

typedef void (*Function)(void);
typedef struct {
  size_t bytes;
  int (*functions_of)(int module, Function ***table, unsigned *count);
} Callbacks;

static int push(const char *name) { return fprintf(stderr, "<%s>", name), 0; }
static int pop(void) { return fprintf(stderr, "</>\n"), 0; }

int InitializeInjectionNvtx2(const Callbacks *(*exported)(unsigned)) {
  Function **table;
  unsigned count;
  if (!exported(CALLBACKS)->functions_of(CORE, &table, &count)) return 0;
  *table[RANGE_PUSH_A] = (Function)push;
  *table[RANGE_POP] = (Function)pop;
  return 1;
}
