#include <algorithm>

#include "replay/formats/codecs.h"
#include "replay/host/codec_step.h"

namespace qalaa {
namespace {

class Decompressor : public ByteSource {
 public:
  explicit Decompressor(Input input) : input_(std::move(input)) {}

  std::size_t read(std::span<char> buffer) final {
    while (!failure()) {
      if (at_boundary_) skip_padding();
      const bool ended = input_.at_end();
      stop(input_.failure());
      if (failure() || (ended && at_boundary_)) break;
      const CodecStep done = fault_ ? CodecStep{} : step(input_.peek(1), buffer);
      input_.skip(done.taken);
      at_boundary_ = done.at_boundary;
      if (done.failed) fault_ = done.window_too_large ? "limit.window"_msg : "compressed.damaged"_msg;
      if (done.made > 0) return done.made;
      if (fault_ || (ended && !at_boundary_))
        stop(Problem{.id = fault_.value_or("compressed.cut"_msg), .place = {.byte = input_.offset()}});
    }
    return 0;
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

}  // namespace

Input decompressed(Input input, Compression compression) {
  if (compression == Compression::Gzip) return Input(std::make_unique<GzipSource>(std::move(input)));
  return Input(std::make_unique<ZstdSource>(std::move(input)));
}

}  // namespace qalaa
