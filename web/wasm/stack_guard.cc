// Debian's compiler-rt for WebAssembly is built to use these, and its wasi-libc lacks them.
#include <cstdint>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
std::uintptr_t __stack_chk_guard = 0x71A1AA00;
[[noreturn]] void __stack_chk_fail() { std::abort(); }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
