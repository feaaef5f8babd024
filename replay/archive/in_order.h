#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace qalaa {

// Spreads work over threads so that the output is the same for any number of them.
// Each thread reuses one Batch: fill(batch) takes the next piece of work, or returns false when none is left;
// work(batch) runs in parallel; emit(batch) runs one at a time, in the order of filling. Memory is
// therefore one batch a thread. The first exception, in that order, ends the run and is rethrown.
template <class Batch, class Fill, class Work, class Emit>
void run_in_order(unsigned jobs, Fill fill, Work work, Emit emit) {
  std::mutex filling;
  std::uint64_t next_to_fill = 0;
  bool exhausted = false;

  std::mutex emitting;
  std::condition_variable emitted;
  std::uint64_t next_to_emit = 0;
  std::exception_ptr failure;

  const auto attempt = [](auto&& step) -> std::exception_ptr {
    try {
      step();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  };
  const auto serve = [&] {
    Batch batch{};
    for (;;) {
      std::unique_lock fill_lock(filling);
      if (exhausted) return;
      exhausted = true;
      std::exception_ptr error = attempt([&] { exhausted = !fill(batch); });
      if (exhausted && !error) return;
      const std::uint64_t ticket = next_to_fill++;
      fill_lock.unlock();

      if (!error) error = attempt([&] { work(batch); });

      std::unique_lock emit_lock(emitting);
      emitted.wait(emit_lock, [&] { return next_to_emit == ticket; });
      if (!failure) failure = error ? error : attempt([&] { emit(batch); });
      ++next_to_emit;
      emitted.notify_all();
      if (failure) return;
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (unsigned helper = 1; helper < jobs; ++helper) helpers.emplace_back(serve);
    serve();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace qalaa
