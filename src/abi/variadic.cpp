// The variadic exports, which stable Rust cannot define, and the error handlers that they call.
// A naked Rust function of each export's name jumps here.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <mutex>

namespace {

template <class Function> struct Handler {
  Function *function;
  void *data;
};
using OnError = void(const char *message, void *data);
using OnArgumentError = void(int number, const char *message, void *data);

template <class Function> struct Handlers {
  static inline thread_local Handler<Function> of_thread;
  static inline Handler<Function> of_process;
  static inline std::mutex lock;

  static void set(bool for_process, Function *function, void *data) {
    std::lock_guard<std::mutex> held(lock);
    (for_process ? of_process : of_thread) = {function, data};
  }
  static Handler<Function> current() {
    std::lock_guard<std::mutex> held(lock);
    return of_thread.function ? of_thread : of_process;
  }
};

// On the stack, because the handler may never return. The library's own errors come without a file.
struct Message {
  char text[2048];

  Message(const char *file, int line, const char *format, va_list arguments) {
    unsigned length = vsnprintf(text, sizeof text, format ? format : "", arguments);
    if (file && *file && length < sizeof text)
      snprintf(text + length, sizeof text - length, " at %s:%d", file, line);
  }
};

#define FORMATTED(message)                                                                         \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  Message message(file, line, format, arguments);                                                  \
  va_end(arguments)

void report(const char *message) {
  if (auto handler = Handlers<OnError>::current(); handler.function)
    return handler.function(message, handler.data);
  fprintf(stderr, "$ Error: %s\n", message);
  exit(255);
}

// A real TH earlier in the link order has the handlers that the program set.
template <class Function> Function *first_in_link_order(const char *name, Function *own) {
  void *found = dlsym(RTLD_DEFAULT, name);
  return found ? reinterpret_cast<Function *>(found) : own;
}

} // namespace

extern "C" {

void rekindle_set_error_handler(bool for_process, OnError *function, void *data) {
  Handlers<OnError>::set(for_process, function, data);
}

void rekindle_set_argument_handler(bool for_process, OnArgumentError *function, void *data) {
  Handlers<OnArgumentError>::set(for_process, function, data);
}

void rekindle_error(const char *file, int line, const char *format, ...) {
  FORMATTED(message);
  report(message.text);
}

// A program that has set only the general handler hears of bad arguments there.
void rekindle_argument_check(const char *file, int line, int condition, int number,
                             const char *format, ...) {
  if (condition) return;
  FORMATTED(message);
  auto handler = Handlers<OnArgumentError>::current();
  if (handler.function) handler.function(number, message.text, handler.data);
  else report(message.text);
}

void rekindle_assertion_failed(const char *file, int line, const char *expression,
                               const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Message detail(nullptr, 0, format, arguments);
  va_end(arguments);
  first_in_link_order("_THError", rekindle_error)(file, line, "Assertion `%s' failed. %s",
                                                  expression, detail.text);
}

// `argument` is negative for an error that is not about an argument. The real TH appends a file and
// a line to every message. We have none, so a null character ends the message before them.
void rekindle_raise(int argument, const char *message) {
  if (argument < 0)
    return first_in_link_order("_THError", rekindle_error)("", 0, "%s%c", message, 0);
  first_in_link_order("_THArgCheck", rekindle_argument_check)("", 0, 0, argument, "%s%c", message,
                                                              0);
}

// Set by Rust when the library loads.
int (*rekindle_tensor_is_reachable)(void *state, void *tensor);

int rekindle_check_gpu(void *state, unsigned count, ...) {
  va_list tensors;
  va_start(tensors, count);
  int valid = 1;
  while (valid && count--) valid = rekindle_tensor_is_reachable(state, va_arg(tensors, void *));
  va_end(tensors);
  return valid;
}
}
