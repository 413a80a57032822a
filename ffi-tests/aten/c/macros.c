/* The macros that callers write, in a file that is included once for each type as theirs are. */
#if defined(THC_GENERIC_FILE)

static int TH_CONCAT_2(on_device_, Real)(THCState *state) {
  THCStorage *storage = THCStorage_(newWithSize)(state, 6);
  THCTensor *tensor = THCTensor_(newWithStorage2d)(state, storage, 0, 2, 3, 3, 1);
  CHECK(THCStorage_(elementSize)(state) == (int)sizeof(real));
  CHECK(THCTensor_(data)(state, tensor) == &THC_STORAGE_GET(storage, 0));
  THCTensor_(zero)(state, tensor);
  THCAssertSameGPU(THCTensor_(checkGPU)(state, 1, tensor));
#if defined(THC_REAL_IS_HALF) || defined(THC_REAL_IS_FLOAT) || defined(THC_REAL_IS_DOUBLE)
  THNN_(Sigmoid_updateOutput)(state, tensor, tensor);
  CHECK(THCTensor_(sumall)(state, tensor) == 3);
#endif
  accreal (*sum)(THCState *, THCTensor *) = THCTensor_(sumall);
  (void)sum;
  THCTensor_(free)(state, tensor);
  THCStorage_(free)(state, storage);
  return THCTypeIdx_(Real);
}

#elif defined(TH_GENERIC_FILE)

static const char *TH_CONCAT_2(on_host_, Real)(void) {
  THTensor *tensor = THTensor_(newWithSize3d)(2, 3, 4);
  THStorage *storage = THTensor_(storage)(tensor);
  real greatest = THInf;
  THTensor_(transpose)(tensor, NULL, 0, 2);
  THTensor_fastSet3d(tensor, 3, 2, 1, TH_CONVERT_ACCREAL_TO_REAL(7));
  CHECK(TH_CONVERT_REAL_TO_ACCREAL(THTensor_(get3d)(tensor, 3, 2, 1)) == 7);
  CHECK(TH_CONVERT_REAL_TO_ACCREAL(TH_STORAGE_GET(storage, 23)) == 7);
  CHECK(TH_CONVERT_REAL_TO_ACCREAL(greatest) >= 127 && THStorage_(elementSize)() == sizeof(real));
  THTensor_(free)(tensor);
  return TH_CONCAT_STRING_3(torch., Real, Tensor);
}

#else

#include "check.h"
#include <TH/THAllocator.h>
#include <TH/THTensorMacros.h>
#include <THCUNN/THCUNN.h>

#define THC_GENERIC_FILE __BASE_FILE__
#include <THC/THCGenerateAllTypes.h>
#define TH_GENERIC_FILE __BASE_FILE__
#include <TH/THGenerateAllTypes.h>
#define TH_GENERIC_FILE __BASE_FILE__
#include <TH/THGenerateHalfType.h>

#if defined(real) || defined(Real) || defined(CReal) || defined(TH_GENERIC_FILE) || defined(THC_GENERIC_FILE)
#error "a type's macros outlive its file"
#endif

#define EACH_TYPE(X) X(Byte) X(Char) X(Short) X(Int) X(Long) X(Float) X(Double) X(Half)

static void fail_after_cleaning(int *cleaned) { THArgCheckWithCleanup(*cleaned, THCleanup(*cleaned = 1;), 1, "unclean"); }

int main(void) {
  THCState *state = start();
  int number = 0, cleaned = 0;
#define TRY(Type)                             \
  CHECK(on_device_##Type(state) == ++number); \
  CHECK(strcmp(on_host_##Type(), "torch." #Type "Tensor") == 0);
  EACH_TYPE(TRY)

  THArgCheck(state, 1, "a pointer is a condition too");
  THAssert(THMin(2, 3) == 2 && THMax(2, 3) == 3);
  THCudaCheck(cudaSuccess);
  CHECK_REFUSED(THError("%d of %s", 3, "them"), "3 of them at ");
  CHECK_REFUSED(THArgCheck(number < 0, 2, "%d is too large", number), "8 is too large");
  CHECK_REFUSED(THAssert(number == 9), "Assertion `number == 9' failed");
  CHECK_REFUSED(THAssertMsg(number == 9, "it is %d", number), "it is 8");
  CHECK_REFUSED(THCudaCheck(cudaErrorMemoryAllocation), "cuda runtime error (2)");
  CHECK_REFUSED(fail_after_cleaning(&cleaned), "unclean");
  CHECK(cleaned);
  stop(state);
  return 0;
}

#endif
