// zlib and zstd behind one shape, for packing and unpacking alike.
#pragma once

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <span>
#include <string_view>

namespace qalaa {

inline constexpr int gzip_window = 16 + MAX_WBITS;

// One step of a codec: it takes some of `from` and fills some of `to`.
struct CodecStep {
  std::size_t taken = 0;
  std::size_t made = 0;
  bool at_boundary = false;  // A whole frame has ended.
  bool failed = false;
  bool window_too_large = false;  // Why it failed, when the data may be sound.
};

template <class Run>
CodecStep zlib_step(z_stream& stream, std::string_view from, std::span<char> to, Run run) {
  stream.next_in = reinterpret_cast<const Bytef*>(from.data());
  stream.avail_in = static_cast<uInt>(from.size());
  stream.next_out = reinterpret_cast<Bytef*>(to.data());
  stream.avail_out = static_cast<uInt>(to.size());
  const int status = run();
  return {from.size() - stream.avail_in, to.size() - stream.avail_out, status == Z_STREAM_END,
          status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR};
}

template <class Run>
CodecStep zstd_step(std::string_view from, std::span<char> to, Run run) {
  ZSTD_inBuffer in{from.data(), from.size(), 0};
  ZSTD_outBuffer out{to.data(), to.size(), 0};
  const std::size_t status = run(out, in);
  return {in.pos, out.pos, status == 0, ZSTD_isError(status) != 0,
          ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge};
}

}  // namespace qalaa
