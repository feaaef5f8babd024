// zlib and zstd behind one shape, for packing and unpacking alike.
#include "replay/host/compression.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "replay/formats/codecs.h"

namespace qalaa {
namespace {

struct CodecStep {
  std::size_t taken = 0;
  std::size_t made = 0;
  bool at_boundary = false;  // A whole frame has ended.
  std::optional<MessageId> fault{};
};

class Codec : public Interface {
 public:
  enum class Job : std::uint8_t { Pack, Unpack };

  // Takes some of `from` and fills some of `to`. With `last`, one that packs ends its frame.
  virtual CodecStep step(std::string_view from, std::span<char> to, bool last) = 0;
};

class GzipCodec final : public Codec {
 public:
  explicit GzipCodec(Job job) : packs_(job == Job::Pack) {
    constexpr int window = 16 + MAX_WBITS;
    constexpr int memory = 8;
    const int status =
        packs_ ? deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, memory, Z_DEFAULT_STRATEGY)
               : inflateInit2(&stream_, window);
    if (status != Z_OK) throw std::bad_alloc();
  }
  ~GzipCodec() override { packs_ ? deflateEnd(&stream_) : inflateEnd(&stream_); }

  CodecStep step(std::string_view from, std::span<char> to, bool last) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(from.data());
    stream_.avail_in = static_cast<uInt>(from.size());
    stream_.next_out = reinterpret_cast<Bytef*>(to.data());
    stream_.avail_out = static_cast<uInt>(to.size());
    const int status = packs_ ? deflate(&stream_, last ? Z_FINISH : Z_NO_FLUSH) : inflate(&stream_, Z_NO_FLUSH);
    CodecStep done{from.size() - stream_.avail_in, to.size() - stream_.avail_out, status == Z_STREAM_END};
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) done.fault = "compressed.damaged"_msg;
    // Another file may have been joined on.
    if (done.at_boundary && !packs_) inflateReset(&stream_);
    return done;
  }

 private:
  bool packs_;
  z_stream stream_{};
};

class ZstdCodec final : public Codec {
 public:
  explicit ZstdCodec(Job job) {
    if (job == Job::Pack) {
      packer_.reset(ZSTD_createCCtx());
      ZSTD_CCtx_setParameter(packer_.get(), ZSTD_c_checksumFlag, 1);
    } else {
      unpacker_.reset(ZSTD_createDCtx());
    }
  }

  CodecStep step(std::string_view from, std::span<char> to, bool last) override {
    ZSTD_inBuffer in{from.data(), from.size(), 0};
    ZSTD_outBuffer out{to.data(), to.size(), 0};
    const std::size_t status = packer_
                                   ? ZSTD_compressStream2(packer_.get(), &out, &in, last ? ZSTD_e_end : ZSTD_e_continue)
                                   : ZSTD_decompressStream(unpacker_.get(), &out, &in);
    CodecStep done{in.pos, out.pos, status == 0};
    if (ZSTD_isError(status) != 0) done.fault = "compressed.damaged"_msg;
    if (ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge) done.fault = "limit.window"_msg;
    return done;
  }

 private:
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer_{nullptr, ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker_{nullptr, ZSTD_freeDCtx};
};

std::unique_ptr<Codec> codec_for(Compression compression, Codec::Job job) {
  if (compression == Compression::Gzip) return std::make_unique<GzipCodec>(job);
  return std::make_unique<ZstdCodec>(job);
}

class Compressor final : public ByteSink {
 public:
  Compressor(ByteSink& sink, Compression compression) : sink_(sink), codec_(codec_for(compression, Codec::Job::Pack)) {}

  // The codec is fed in blocks of one size, so that its output does not depend on how the writes fell.
  void write(std::string_view bytes) override {
    waiting_ += bytes;
    std::string_view rest = waiting_;
    for (; rest.size() >= block; rest.remove_prefix(block)) pump(rest.substr(0, block), false);
    waiting_.erase(0, waiting_.size() - rest.size());
  }
  void finish() override {
    pump(waiting_, true);
    sink_.finish();
  }

 private:
  static constexpr std::size_t block = std::size_t{1} << 16U;

  void pump(std::string_view bytes, bool last) {
    std::array<char, block> made{};
    for (CodecStep done; last ? !done.at_boundary : !bytes.empty();) {
      done = codec_->step(bytes, made, last);
      if (done.fault) throw std::bad_alloc();
      bytes.remove_prefix(done.taken);
      sink_.write({made.data(), done.made});
    }
  }

  ByteSink& sink_;
  std::unique_ptr<Codec> codec_;
  std::string waiting_;
};

class Decompressor final : public ByteSource {
 public:
  Decompressor(Input input, Compression compression)
      : input_(std::move(input)), codec_(codec_for(compression, Codec::Job::Unpack)) {}

  std::size_t read(std::span<char> buffer) override {
    while (!failure()) {
      if (at_boundary_) skip_padding();
      const bool ended = input_.at_end();
      stop(input_.failure());
      if (failure() || (ended && at_boundary_)) break;
      const CodecStep done = fault_ ? CodecStep{} : codec_->step(input_.peek(1), buffer, false);
      input_.skip(done.taken);
      at_boundary_ = done.at_boundary;
      if (done.fault) fault_ = done.fault;
      if (done.made > 0) return done.made;
      if (fault_ || (ended && !at_boundary_))
        stop(Problem{.id = fault_.value_or("compressed.cut"_msg), .place = {.byte = input_.offset()}});
    }
    return 0;
  }

 private:
  // tar and dd fill their last block with zeros.
  void skip_padding() {
    const std::uint64_t start = input_.offset();
    while (input_.peek(1).starts_with('\0') && input_.offset() - start < longest_search)
      input_.skip(std::min(input_.peek(1).find_first_not_of('\0'), input_.peek(1).size()));
  }

  Input input_;
  std::unique_ptr<Codec> codec_;
  bool at_boundary_ = false;
  std::optional<MessageId> fault_;
};

}  // namespace

std::unique_ptr<ByteSink> compressing(ByteSink& sink, Compression compression) {
  return std::make_unique<Compressor>(sink, compression);
}

Input decompressed(Input input, Compression compression) {
  return Input(std::make_unique<Decompressor>(std::move(input), compression));
}

}  // namespace qalaa
