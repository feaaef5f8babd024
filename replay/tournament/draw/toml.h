#pragma once

#ifdef __wasi__
#include <istream>
#include <string>

// toml++ always defines parse_file(), which nothing here calls. WebAssembly's libc++ has no file streams for it.
template <>
class std::basic_ifstream<char> : public std::istream {
 public:
  basic_ifstream() : std::istream(nullptr) {}
  void open(const std::string& /*path*/, openmode /*mode*/) {}
  bool is_open() const { return false; }
};
#endif

#include <toml++/toml.h>
