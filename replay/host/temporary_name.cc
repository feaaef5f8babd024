#include "replay/host/temporary_name.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <csignal>
#include <cstdint>
#include <utility>

namespace qalaa {
namespace {

// A signal handler may neither lock nor allocate, so the names wait in fixed slots.
struct NameSlot {
  enum class State : std::uint8_t { Free, Filling, Named };

  std::atomic<State> state{};
  std::array<char, PATH_MAX> path{};
};
std::array<NameSlot, 16> name_slots;

extern "C" void remove_temporary_files_and_end(int signal) {
  for (const NameSlot& slot : name_slots) {
    if (slot.state == NameSlot::State::Named) ::unlink(slot.path.data());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// A signal that is ignored, or that a command handles itself, does not end the process.
void watch_ending_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM}) {
    struct sigaction now{};
    if (::sigaction(signal, nullptr, &now) == 0 && now.sa_handler == SIG_DFL)
      std::signal(signal, remove_temporary_files_and_end);
  }
}

}  // namespace

TemporaryName::TemporaryName(std::string path) : path_(std::move(path)) {
  watch_ending_signals();
  for (std::size_t index = 0; index < name_slots.size() && !slot_ && path_.size() < PATH_MAX; ++index) {
    NameSlot& slot = name_slots[index];
    NameSlot::State expected = NameSlot::State::Free;
    if (!slot.state.compare_exchange_strong(expected, NameSlot::State::Filling)) continue;
    slot.path[path_.copy(slot.path.data(), path_.size())] = '\0';
    slot.state = NameSlot::State::Named;
    slot_ = index;
  }
}

TemporaryName::~TemporaryName() {
  ::unlink(path());
  if (slot_) name_slots[*slot_].state = NameSlot::State::Free;
}

}  // namespace qalaa
