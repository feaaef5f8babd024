#include "replay/tournament/decisions/decisions.h"

#include <algorithm>

#include "replay/core/list_of.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

// A path keeps its case and its punctuation, which tell files apart.
std::string log_key(std::string_view file, std::string_view index) {
  return read_value(" " + std::string(file) + std::string(index), Tidying::Label).text;
}

bool is_bound_to_log(const Decision& decision) { return moves_a_log(decision) && !decision.digest.empty(); }

// The files that each end of a path could mean: the first and the last of them.
using Endings = std::unordered_map<std::string, std::pair<const LogFile*, const LogFile*>>;

Endings endings_of(const std::vector<LogFile>& logs) {
  Endings endings;
  for (const LogFile& log : logs) {
    for (std::size_t slash = log.path.find('/'); slash != std::string::npos; slash = log.path.find('/', slash + 1))
      endings.try_emplace(log_key(log.path.substr(slash + 1), "@"), &log, &log).first->second.second = &log;
  }
  for (const LogFile& log : logs) endings[log_key(log.path, "@")] = {&log, &log};
  return endings;
}

}  // namespace

Decisions::Decisions(std::string_view text, std::string path, std::vector<Problem>& problems) : path_(std::move(path)) {
  std::size_t serial = 0;
  for (std::uint32_t number = 0; const std::string_view line : lines_in(text)) {
    ++number;
    if (line.starts_with(revoked_mark)) ++serial;
    if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
    const Result<Decision> parsed = parse_decision(trimmed(line));
    Decision decision = parsed.value_or(Decision());
    decision.place = {.line = number, .text = std::string(line)};
    decision.serial = ++serial;
    if (!parsed) {
      problems.push_back(problem_at(decision, parsed.error()));
      continue;
    }
    if (!decision.game.empty()) by_id_[id_key(decision.game)].push_back(decisions_.size());
    const bool joins_names = decision.type == Decision::Type::Alias || decision.type == Decision::Type::Rename;
    if (const Decision* earlier = joins_names ? link_names(decision) : nullptr)
      problems.push_back(problem_at(decision, contradiction_of(*earlier)));
    decisions_.push_back(std::move(decision));
  }
  for (const auto& [key, link] : links_) shortened_to_end(key);
  for (const Decision& decision : decisions_) {
    if (decision.type == Decision::Type::Rename) new_names_[player_key(decision.same_as)] = decision.same_as;
  }
}

const Decision* Decisions::link_names(const Decision& decision) {
  // A new name leads to the old one, so that a player keeps their key.
  const bool renames = decision.type == Decision::Type::Rename;
  const std::string key = name_key(renames ? decision.same_as : decision.player);
  const std::string end = shortened_to_end(name_key(renames ? decision.player : decision.same_as));
  // Saying again what is already so, in either direction, is no contradiction.
  if (shortened_to_end(key) == end) return nullptr;
  const auto [earlier, added] = links_.try_emplace(key, Link{end, decision.serial});
  return added ? nullptr : numbered(earlier->second.serial);
}

std::string Decisions::player_key(std::string_view name) const {
  std::string key = name_key(name);
  if (const auto link = links_.find(key); link != links_.end()) key = link->second.to;
  return key;
}

std::string Decisions::new_name(std::string_view name) const {
  const auto found = new_names_.empty() ? new_names_.end() : new_names_.find(player_key(name));
  return found == new_names_.end() ? "" : found->second;
}

std::string Decisions::shortened_to_end(const std::string& key) {
  std::vector<Link*> chain;
  for (auto link = links_.find(key); link != links_.end(); link = links_.find(link->second.to))
    chain.push_back(&link->second);
  std::string end = chain.empty() ? key : chain.back()->to;
  for (Link* link : chain) link->to = end;
  return end;
}

std::vector<LogFile> Decisions::find_files(const std::vector<LogFile>& files, const std::string& logs_path,
                                           std::vector<Problem>& problems, std::size_t hidden) {
  by_log_.clear();
  std::optional<Endings> endings;
  std::set<const LogFile*> bound;
  for (std::size_t place = 0; place < decisions_.size(); ++place) {
    const Decision& decision = decisions_[place];
    const std::size_t at = decision.game.rfind('@');
    if (at == std::string::npos) continue;
    if (!endings) endings = endings_of(files);
    const std::string file = "/" + decision.game.substr(0, at);
    const std::size_t logs_at = file.find("/logs/");
    const std::string inside = logs_path + (logs_at == std::string::npos ? file : file.substr(logs_at + 5));
    auto found = logs_path.empty() ? endings->end() : endings->find(log_key(inside, "@"));
    if (found == endings->end()) found = endings->find(log_key(file.substr(1), "@"));
    if (found == endings->end()) continue;
    const auto [one, other] = found->second;
    if (is_bound_to_log(decision)) bound.insert(one);
    if (one->path != other->path)
      problems.push_back(
          problem_at(decision, {"decision.which-file"_msg, {{"one", one->path}, {"other", other->path}}}));
    by_log_[log_key(one->path, decision.game.substr(at))].push_back(place);
    if (hidden != 0) by_log_[log_key(one->path.substr(hidden), decision.game.substr(at))].push_back(place);
  }
  return list_of(bound, [](const LogFile* file) { return *file; });
}

void Decisions::note_found(const std::set<const Decision*>& found) {
  for (std::size_t place = 0; place < decisions_.size(); ++place) {
    if (is_bound_to_log(decisions_[place]) && !found.contains(&decisions_[place])) by_log_[""].push_back(place);
  }
}

void Decisions::bind(const Decision& decision, std::string_view file, std::uint64_t index, std::size_t hidden) {
  const auto place = static_cast<std::size_t>(&decision - decisions_.data());
  for (auto& [key, places] : by_log_) std::erase(places, place);
  for (const std::size_t start : std::set<std::size_t>{0, hidden})
    by_log_[log_key(file.substr(start), "@" + std::to_string(index))].push_back(place);
}

const Decision* Decisions::numbered(std::size_t serial) const {
  const auto found = std::ranges::lower_bound(decisions_, serial, {}, &Decision::serial);
  return found != decisions_.end() && found->serial == serial ? &*found : nullptr;
}

std::vector<const Decision*> Decisions::naming_game(std::string_view id) const {
  return by_id_.empty() || id.empty() ? std::vector<const Decision*>() : under(by_id_, id_key(id));
}

std::vector<const Decision*> Decisions::naming_log(std::string_view file, std::uint64_t index) const {
  return by_log_.empty() ? std::vector<const Decision*>() : under(by_log_, log_key(file, "@" + std::to_string(index)));
}

std::vector<const Decision*> Decisions::seeking_their_log() const { return under(by_log_, ""); }

std::vector<const Decision*> Decisions::under(const Index& index, const std::string& key) const {
  std::vector<const Decision*> found;
  if (const auto places = index.find(key); places != index.end()) {
    for (const std::size_t place : places->second) found.push_back(&decisions_[place]);
  }
  return found;
}

Problem Decisions::problem_at(const Decision& decision, Problem problem) const {
  problem.place = decision.place;
  problem.file = path_;
  return problem;
}

Problem contradiction_of(const Decision& earlier) {
  return {"decision.contradicts"_msg, {{"number", earlier.serial}, {"line", earlier.place.line}}};
}

std::vector<const Decision*> joined(std::vector<const Decision*> one, std::span<const Decision* const> other) {
  one.insert(one.end(), other.begin(), other.end());
  std::ranges::sort(one, {}, &Decision::serial);
  one.erase(std::unique(one.begin(), one.end()), one.end());
  return one;
}

}  // namespace qalaa
