#include "replay/host/decompression.h"

#include <algorithm>

#include "replay/host/codec_step.h"
#include "replay/host/compression.h"

namespace qalaa {
namespace {

class Decompressor : public ByteSource {
 public:
  explicit Decompressor(Input input) : input_(std::move(input)) {}

  std::size_t read(std::span<char> buffer) final {
    for (;;) {
      if (at_boundary_) skip_padding();
      const bool ended = input_.at_end();
      if (ended && at_boundary_) return 0;
      const CodecStep done = fault_ ? CodecStep{} : step(input_.peek(1), buffer);
      input_.skip(done.taken);
      at_boundary_ = done.at_boundary;
      if (done.failed) fault_ = done.window_too_large ? "limit.window"_msg : "compressed.damaged"_msg;
      if (done.made > 0) return done.made;
      if (fault_ || (ended && !at_boundary_))
        throw Failure({.id = fault_.value_or("compressed.cut"_msg), .place = {.byte = input_.offset()}});
    }
  }

 private:
  virtual CodecStep step(std::string_view from, std::span<char> to) = 0;

  // tar and dd fill their last block with zeros.
  void skip_padding() {
    const std::uint64_t start = input_.offset();
    while (input_.peek(1).starts_with('\0') && input_.offset() - start < longest_search)
      input_.skip(std::min(input_.peek(1).find_first_not_of('\0'), input_.peek(1).size()));
  }

  Input input_;
  bool at_boundary_ = false;
  std::optional<MessageId> fault_;
};

class GzipSource final : public Decompressor {
 public:
  explicit GzipSource(Input input) : Decompressor(std::move(input)) {
    if (inflateInit2(&stream_, gzip_window) != Z_OK) throw std::bad_alloc();
  }
  ~GzipSource() override { inflateEnd(&stream_); }

 private:
  CodecStep step(std::string_view from, std::span<char> to) override {
    const CodecStep done = zlib_step(stream_, from, to, [this] { return inflate(&stream_, Z_NO_FLUSH); });
    // Another file may have been joined on.
    if (done.at_boundary) inflateReset(&stream_);
    return done;
  }

  z_stream stream_{};
};

class ZstdSource final : public Decompressor {
 public:
  using Decompressor::Decompressor;

 private:
  CodecStep step(std::string_view from, std::span<char> to) override {
    return zstd_step(from, to, [this](ZSTD_outBuffer& out, ZSTD_inBuffer& in) {
      return ZSTD_decompressStream(context_.get(), &out, &in);
    });
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

Compression compression_of(std::string_view head) {
  if (head.starts_with("\x1F\x8B\x08")) return Compression::Gzip;
  // A frame that is to be skipped has any of sixteen numbers.
  const bool skippable =
      head.size() >= 4 && head[0] >= '\x50' && head[0] <= '\x5F' && head.substr(1, 3) == "\x2A\x4D\x18";
  return skippable || head.starts_with("\x28\xB5\x2F\xFD") ? Compression::Zstd : Compression::None;
}

Input decompressed(Input input, Compression compression) {
  if (compression == Compression::Gzip) return Input(std::make_unique<GzipSource>(std::move(input)));
  return Input(std::make_unique<ZstdSource>(std::move(input)));
}

}  // namespace

Input unpacked(Input input) {
  constexpr int most_layers = 4;
  for (int layers = 0;; ++layers) {
    const Compression compression = compression_of(input.peek(4));
    if (compression == Compression::None) return input;
    if (layers == most_layers) throw Failure("limit.nesting"_msg);
    input = decompressed(std::move(input), compression);
  }
}

}  // namespace qalaa
