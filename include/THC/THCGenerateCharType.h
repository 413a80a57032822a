/* Includes THC_GENERIC_FILE for Char. */
#define Real Char
#define CReal CudaChar
#define real REKINDLE_CHAR
#define accreal int64_t
#define THC_REAL_IS_CHAR
#include "../rekindle/generic_thc.h"
#undef THC_REAL_IS_CHAR
