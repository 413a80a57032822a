// Calls the caller's callbacks inside a C++ `try`. An exception that reached Rust's `catch_unwind`
// would abort the process, so it is kept here until the export has dropped all that it owns.
#include <cstdint>
#include <exception>
#include <utility>

using Word = std::uintptr_t;

// A pointer, so that it still works in exit handlers, after the thread's objects are destroyed.
static thread_local std::exception_ptr *pending;

// Every callback takes at most five arguments, all in integer registers.
extern "C" bool rekindle_call_guarded(Word (*callback)(Word, Word, Word, Word, Word), const Word *a,
                                      Word *result) {
  try {
    *result = callback(a[0], a[1], a[2], a[3], a[4]);
    return true;
  } catch (...) {
    if (!pending) pending = new std::exception_ptr(std::current_exception());
    return false;
  }
}

extern "C" void rekindle_rethrow_pending() {
  if (!pending) return;
  std::exception_ptr thrown = std::move(*pending);
  delete std::exchange(pending, nullptr);
  std::rethrow_exception(thrown);
}
