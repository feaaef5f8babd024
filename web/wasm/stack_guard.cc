// What Debian's compiler and its runtime for WebAssembly use, and its wasi-libc lacks.
#include <cstdint>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
std::uintptr_t __stack_chk_guard = 0x71A1AA00;
[[noreturn]] void __stack_chk_fail() { std::abort(); }
// A page has one thread, which never ends.
int __cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/) { return 0; }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
