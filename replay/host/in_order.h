#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace qalaa {

// With spare batches, a thread that is ahead takes more work and does not wait for one that is behind.
constexpr unsigned batches_for(unsigned jobs) { return jobs == 1 ? 1 : 3 * jobs; }

template <class Batch, class Fill, class Work, class Emit>
class OrderedRun {
 public:
  OrderedRun(unsigned jobs, Fill& fill, Work& work, Emit& emit)
      : fill_(fill), work_(work), emit_(emit), slots_(batches_for(jobs)) {}

  // What each thread does, until no work is left.
  void serve() {
    while (Slot* slot = fill_next()) {
      if (!slot->error) slot->error = attempt([&] { work_(slot->batch); });
      hand_in(*slot);
    }
  }

  std::exception_ptr failure() const { return failure_; }

 private:
  struct Slot {
    Batch batch{};
    std::exception_ptr error{};
    bool done = false;
  };

  template <class Step>
  static std::exception_ptr attempt(Step step) {
    try {
      step();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  }

  Slot& slot_for(std::uint64_t ticket) { return slots_[ticket % slots_.size()]; }

  Slot* fill_next() {
    const std::scoped_lock fill_lock(filling_);
    if (exhausted_) return nullptr;
    {
      std::unique_lock lock(state_);
      freed_.wait(lock, [this] { return failure_ || filled_ < emitted_ + slots_.size(); });
      if (failure_) return nullptr;
    }
    Slot& slot = slot_for(filled_++);
    exhausted_ = true;
    slot.error = attempt([&] { exhausted_ = !fill_(slot.batch); });
    return exhausted_ && !slot.error ? nullptr : &slot;
  }

  // Whoever finishes the oldest batch emits it, and those that were waiting behind it.
  void hand_in(Slot& finished) {
    std::unique_lock lock(state_);
    finished.done = true;
    if (&finished != &slot_for(emitted_)) return;
    for (Slot* slot = &finished; slot->done && !failure_; slot = &slot_for(emitted_)) {
      lock.unlock();
      const std::exception_ptr error = slot->error ? slot->error : attempt([&] { emit_(slot->batch); });
      lock.lock();
      failure_ = error;
      slot->done = false;
      if (!failure_) ++emitted_;
      freed_.notify_one();
    }
  }

  Fill& fill_;
  Work& work_;
  Emit& emit_;
  std::vector<Slot> slots_;

  std::mutex filling_;  // Guards these two.
  std::uint64_t filled_ = 0;
  bool exhausted_ = false;

  std::mutex state_;  // Guards the rest, and each slot's `done`.
  std::condition_variable freed_;
  std::uint64_t emitted_ = 0;
  std::exception_ptr failure_;
};

// Spreads work over threads so that the output is the same for any number of them.
// A few Batches are reused: fill(batch) takes the next piece of work, or returns false when none is left;
// work(batch) runs in parallel; emit(batch) runs one at a time, in the order of filling.
// The first exception, in that order, ends the run and is rethrown.
template <class Batch, class Fill, class Work, class Emit>
void run_in_order(unsigned jobs, Fill fill, Work work, Emit emit) {
  OrderedRun<Batch, Fill, Work, Emit> run(jobs, fill, work, emit);
  {
    std::vector<std::jthread> helpers;
    for (unsigned helper = 1; helper < jobs; ++helper) helpers.emplace_back([&run] { run.serve(); });
    run.serve();
  }
  if (run.failure()) std::rethrow_exception(run.failure());
}

}  // namespace qalaa
