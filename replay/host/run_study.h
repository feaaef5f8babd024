// Simulations on several threads. Both throw Failure, and write the games if there is a writer.
#pragma once

#include "replay/analysis/simulation/study.h"
#include "replay/host/log_writer.h"

namespace qalaa {

// `progress` is told how many deals are done.
std::vector<Contrast> run_simulation(const Simulation& simulation, unsigned jobs, LogWriter* writer,
                                     const std::function<void(std::uint64_t)>& progress);

// `styles` each play the plan again in every seat, unless that is its lineup.
void run_study(Study& study, std::span<const Bot> styles, unsigned jobs, LogWriter* writer,
               const std::function<void(std::uint64_t done, std::uint64_t total)>& progress);

}  // namespace qalaa
