// The benchmark's baseline: libprotobuf parses each game of a GameLog into one reused message, and does no more.
#include <fcntl.h>
#include <google/protobuf/io/coded_stream.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdint>

#include "game_log.pb.h"

int main(int argc, char** argv) {
  struct stat facts{};
  const int file = argc == 2 ? ::open(argv[1], O_RDONLY | O_CLOEXEC) : -1;
  if (::fstat(file, &facts) != 0) return 2;
  const auto size = static_cast<std::size_t>(facts.st_size);
  const auto* bytes = static_cast<const std::uint8_t*>(::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0));
  if (bytes == MAP_FAILED) return 2;
  qalaa::v1::Game game;
  for (std::size_t at = 0; at < size;) {
    google::protobuf::io::CodedInputStream frame(bytes + at, static_cast<int>(std::min<std::size_t>(size - at, 16)));
    std::uint32_t length = 0;
    if (frame.ReadTag() == 0 || !frame.ReadVarint32(&length)) return 2;
    at += static_cast<std::size_t>(frame.CurrentPosition());
    if (length > size - at || !game.ParseFromArray(bytes + at, static_cast<int>(length))) return 2;
    at += length;
  }
  return 0;
}
