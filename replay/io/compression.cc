#include "replay/io/compression.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>

namespace qalaa {
namespace {

constexpr int gzip_window = 16 + MAX_WBITS;

// One step of a codec: it takes some of `from` and fills some of `to`.
struct CodecStep {
  std::size_t taken = 0;
  std::size_t made = 0;
  bool at_boundary = false;  // A whole frame has ended.
  bool failed = false;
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
  return {in.pos, out.pos, status == 0, ZSTD_isError(status) != 0};
}

class Decompressor : public ByteSource {
 public:
  explicit Decompressor(Input input) : input_(std::move(input)) {}

  std::size_t read(std::span<char> buffer) final {
    for (;;) {
      const bool ended = input_.at_end();
      if (ended && at_boundary_) return 0;
      const CodecStep done = failed_ ? CodecStep{} : step(input_.peek(1), buffer);
      input_.skip(done.taken);
      at_boundary_ = done.at_boundary;
      failed_ = failed_ || done.failed;
      if (done.made > 0) return done.made;
      if (failed_ || (ended && !at_boundary_))
        throw Failure(
            {.id = failed_ ? "compressed.damaged"_msg : "compressed.cut"_msg, .place = {.byte = input_.offset()}});
    }
  }

 private:
  virtual CodecStep step(std::string_view from, std::span<char> to) = 0;

  Input input_;
  bool at_boundary_ = false;
  bool failed_ = false;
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

Compression compression_of(std::string_view head) {
  if (head.starts_with("\x1F\x8B\x08")) return Compression::Gzip;
  // pzstd starts a file with a frame that is to be skipped.
  return head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("\x50\x2A\x4D\x18") ? Compression::Zstd
                                                                                      : Compression::None;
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

std::unique_ptr<ByteSink> compressing(ByteSink& sink, Compression compression) {
  if (compression == Compression::Gzip) return std::make_unique<GzipSink>(sink);
  return std::make_unique<ZstdSink>(sink);
}

}  // namespace qalaa
