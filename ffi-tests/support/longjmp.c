/* Error handlers that leave by longjmp, as Lua's do, and a way to call any function under them.
 *
 * On x86-64, `guarded` can be called as if it had the prototype of `target`: it passes on every
 * argument register and enough of the stack, and gives back both result registers. */
#include <setjmp.h>

#define EIGHT(type, x) \
  type x##0, type x##1, type x##2, type x##3, type x##4, type x##5, type x##6, type x##7
#define WORDS(integer, real) \
  EIGHT(integer, a), EIGHT(integer, b), EIGHT(integer, c), EIGHT(integer, d), EIGHT(real, x)

typedef struct {
  long integer;
  double real;
} Result;

Result (*target)(WORDS(long, double));
static void (*report)(const char *message, void *data);
static jmp_buf caller;

void report_to(void (*function)(const char *, void *)) { report = function; }

void on_error(const char *message, void *data) {
  report(message, data);
  longjmp(caller, 1);
}

void on_argument_error(int number, const char *message, void *data) {
  (void)number;
  on_error(message ? message : "", data);
}

Result guarded(WORDS(long, double)) {
  if (setjmp(caller)) return (Result){0, 0};
  return target(WORDS(, ));
}
