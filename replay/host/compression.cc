#include "replay/host/compression.h"

#include <array>

#include "replay/host/codec_step.h"

namespace qalaa {
namespace {

class Compressor : public ByteSink {
 public:
  explicit Compressor(ByteSink& sink) : sink_(sink) {}

  // The codec is fed in blocks of one size, so that its output does not depend on how the writes fell.
  void write(std::string_view bytes) final {
    waiting_ += bytes;
    std::string_view rest = waiting_;
    for (; rest.size() >= block; rest.remove_prefix(block)) pump(rest.substr(0, block), false);
    waiting_.erase(0, waiting_.size() - rest.size());
  }
  void finish() final {
    pump(waiting_, true);
    sink_.finish();
  }

 private:
  static constexpr std::size_t block = std::size_t{1} << 16U;

  virtual CodecStep step(std::string_view from, std::span<char> to, bool last) = 0;

  void pump(std::string_view bytes, bool last) {
    std::array<char, block> made{};
    for (CodecStep done; last ? !done.at_boundary : !bytes.empty();) {
      done = step(bytes, made, last);
      if (done.failed) throw std::bad_alloc();
      bytes.remove_prefix(done.taken);
      sink_.write({made.data(), done.made});
    }
  }

  ByteSink& sink_;
  std::string waiting_;
};

class GzipSink final : public Compressor {
 public:
  explicit GzipSink(ByteSink& sink) : Compressor(sink) {
    constexpr int usual_memory = 8;
    if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, usual_memory, Z_DEFAULT_STRATEGY) !=
        Z_OK)
      throw std::bad_alloc();
  }
  ~GzipSink() override { deflateEnd(&stream_); }

 private:
  CodecStep step(std::string_view from, std::span<char> to, bool last) override {
    return zlib_step(stream_, from, to, [&] { return deflate(&stream_, last ? Z_FINISH : Z_NO_FLUSH); });
  }

  z_stream stream_{};
};

class ZstdSink final : public Compressor {
 public:
  explicit ZstdSink(ByteSink& sink) : Compressor(sink) {
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  }

 private:
  CodecStep step(std::string_view from, std::span<char> to, bool last) override {
    return zstd_step(from, to, [&](ZSTD_outBuffer& out, ZSTD_inBuffer& in) {
      return ZSTD_compressStream2(context_.get(), &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
    });
  }

  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

}  // namespace

std::unique_ptr<ByteSink> compressing(ByteSink& sink, Compression compression) {
  if (compression == Compression::Gzip) return std::make_unique<GzipSink>(sink);
  return std::make_unique<ZstdSink>(sink);
}

}  // namespace qalaa
