#include "replay/host/baseline.h"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/codes.h"
#include "replay/formats/open_log.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/host/files.h"
#include "replay/views/json.h"

namespace qalaa {
namespace {

// Lets the JSON library read an Input a byte at a time.
struct InputIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  Input* input = nullptr;  // Null for the end.
  const std::uint64_t* last_game_end = nullptr;

  char operator*() const { return input->peek(1).front(); }
  InputIterator& operator++() {
    input->skip(1);
    if (input->offset() - *last_game_end > longest_search)
      throw Failure({"diff.bad-baseline"_msg, {}, {.byte = *last_game_end}});
    return *this;
  }
  bool operator==(const InputIterator& /*end*/) const { return input->at_end(); }
};

Synopsis synopsis_in(const Json& game) {
  Synopsis synopsis{game.at("verdict")};
  if (synopsis.verdict == code_of(Verdict::Unreadable)) return synopsis;
  for (const Json& finding : game.at("findings"))
    synopsis.findings.emplace_back(finding.at("move"), finding.at("code"), finding.at("player"));
  std::ranges::sort(synopsis.findings);
  for (const Colour player : all_colours) {
    if (!game.at("scores").contains(code_of(player))) continue;
    const Json& score = game.at("scores").at(code_of(player));
    synopsis.scores[player] = score.is_null() ? game.at("possible_scores").at(code_of(player)).get<std::vector<int>>()
                                              : std::vector{score.get<int>()};
    synopsis.winners.set(player, std::ranges::count(game.at("winners"), Json(code_of(player))) > 0);
  }
  return synopsis;
}

std::string path_of(const std::string& path) { return std::filesystem::path(path).lexically_normal(); }
std::string name_of(const std::string& path) { return std::filesystem::path(path).filename(); }

std::string identity_of(std::uint64_t index, const std::string& id) {
  return id.empty() ? "@" + std::to_string(index) : "=" + id;
}

void read_report(Input input, std::deque<StoredGame>& games) {
  // Each game is taken out of the tree as soon as it is whole.
  const auto take = [&games](int depth, Json::parse_event_t event, Json& value) {
    constexpr int deepest = 16;
    if (depth > deepest) throw Failure("limit.nesting"_msg);
    if (event != Json::parse_event_t::object_end || (depth != 0 && depth != 2) || !value.contains("verdict"))
      return true;
    synopsis_in(value);
    games.push_back({value.at("file"), value.at("index"), value.at("id"), value.dump()});
    return false;
  };
  if (!input.peek(16).starts_with(R"({"file")")) {
    std::uint64_t last_game_end = 0;
    std::ignore = Json::parse(InputIterator{&input, &last_game_end}, InputIterator{},
                              [&](int depth, Json::parse_event_t event, Json& value) {
                                if (take(depth, event, value)) return true;
                                last_game_end = input.offset();
                                return false;
                              });
    return;
  }
  LineReader lines(std::move(input), longest_search);
  for (Line line; lines.next(line); lines.found_game()) std::ignore = Json::parse(line.text, take);
}

}  // namespace

Synopsis StoredGame::synopsis() const { return synopsis_in(Json::parse(json)); }

Baseline::Baseline(const std::string& path, const std::vector<LogFile>& files) {
  try {
    read_report(as_narrow_text(unpacked(required(open_file(path)))), games_);
  } catch (const Json::parse_error& error) {
    throw Failure({"diff.bad-baseline"_msg, {}, {.byte = error.byte}, path});
  } catch (const Json::exception&) {
    games_.clear();
  } catch (const Failure& failure) {
    throw failure.in_file(path);
  }
  if (games_.empty()) throw Failure({.id = "diff.bad-baseline"_msg, .file = path});

  std::set<std::string> names;
  for (const LogFile& file : files) names.insert({path_of(file.path), name_of(file.path)});
  for (StoredGame& game : games_) {
    const std::string name = names.contains(path_of(game.file)) ? path_of(game.file) : name_of(game.file);
    waiting_.emplace(Key{names.contains(name) ? name : "", identity_of(game.index, game.id)}, &game);
  }
}

const StoredGame* Baseline::match(const std::string& file, std::uint64_t index, const std::string& id) {
  for (const std::string& name : {path_of(file), name_of(file), std::string()}) {
    const Key key{name, identity_of(index, id)};
    const auto first = waiting_.lower_bound(key);
    if (first == waiting_.end() || first->first != key) continue;
    StoredGame* game = waiting_.extract(first).mapped();
    game->matched = true;
    return game;
  }
  return nullptr;
}

}  // namespace qalaa
