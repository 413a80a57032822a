/* Makes a list of recorded calls, so that no interpreter's time is measured. The calling convention
   passes integers and floating values apart, so one signature serves every function. */
typedef struct {
  void (*function)();
  long i[24];
  double x[8];
} Call;

#define FOUR(a, n) a[n], a[n + 1], a[n + 2], a[n + 3]
#define EIGHT(a, n) FOUR(a, n), FOUR(a, n + 4)

void play(const Call *c, long count) {
  for (; count--; c++) c->function(EIGHT(c->i, 0), EIGHT(c->i, 8), EIGHT(c->i, 16), EIGHT(c->x, 0));
}
