#include "tests/bench/measure.h"

#include <fcntl.h>
#include <google/protobuf/io/coded_stream.h>
#include <sys/mman.h>

#include <chrono>
#include <filesystem>

#include "game_log.pb.h"
#include "tests/kit/files.h"
#include "tests/kit/program.h"

namespace qalaa::test {

// GNU time measures the memory, because a child of this large process would inherit its peak.
Cost cost_of(const std::string& command) {
  const auto start = std::chrono::steady_clock::now();
  const Ran ran = run_script("measured() { /usr/bin/time --quiet -f 'peak %M' \"$@\" >/dev/null; }; " + command);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  const std::size_t peak = ran.err.rfind("peak ");
  if (ran.status > 1 || peak == std::string::npos) throw std::runtime_error(command + ": " + ran.err);
  return {elapsed.count(), std::stod(ran.err.substr(peak + 5)) / 1024};
}

std::vector<Cost> best_costs(const std::vector<std::string>& commands, int runs) {
  std::vector<Cost> best(commands.size());
  for (int round = 0; round < runs; ++round) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      const Cost cost = cost_of(commands[index]);
      best[index] = {round == 0 ? cost.seconds : std::min(cost.seconds, best[index].seconds),
                     std::max(cost.mebibytes, best[index].mebibytes)};
    }
  }
  return best;
}

int parse_only(const std::string& path) {
  const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const std::size_t size = std::filesystem::file_size(path);
  const auto* bytes = static_cast<const std::uint8_t*>(::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.get(), 0));
  v1::Game game;
  for (std::size_t at = 0; at < size;) {
    google::protobuf::io::CodedInputStream frame(bytes + at, static_cast<int>(std::min<std::size_t>(size - at, 16)));
    std::uint32_t length = 0;
    if (frame.ReadTag() == 0 || !frame.ReadVarint32(&length)) return 2;
    at += static_cast<std::size_t>(frame.CurrentPosition());
    if (!game.ParseFromArray(bytes + at, static_cast<int>(length))) return 2;
    at += length;
  }
  return 0;
}

}  // namespace qalaa::test
