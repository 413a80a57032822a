// The same macros, as C++.
#include "macros.c"
