#include "replay/formats/protobuf/text_format.h"

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/stubs/logging.h>
#include <google/protobuf/text_format.h>

#include <deque>

#include "game_log.pb.h"
#include "replay/formats/protobuf/schema_names.h"
#include "replay/formats/text/lines.h"

namespace qalaa {
namespace {

using google::protobuf::TextFormat;

// Text for libprotobuf, which remembers where each of its lines came from.
struct Passage {
  std::string text{};
  std::vector<std::uint32_t> lines{};
  std::optional<Problem> problem{};
  bool is_log = false;

  std::uint32_t line_at(int index) const {
    return lines.at(std::min(static_cast<std::size_t>(std::max(index, 0)), lines.size() - 1));
  }

  void add(std::string_view part, std::uint32_t line) {
    if (problem) return;
    text.append(part).push_back('\n');
    lines.push_back(line);
    if (text.size() > max_game_text) problem = Problem{"limit.game-bytes"_msg, {}, {.line = lines.front()}};
  }
};

// libprotobuf's errors are English sentences, from which only the names are taken.
class FirstError final : public google::protobuf::io::ErrorCollector {
 public:
  explicit FirstError(const Passage& passage) : passage_(passage) {}

  void AddError(int line, int /*column*/, const std::string& message) override {
    if (problem) return;
    std::vector<std::string> quoted;
    for (std::size_t open = message.find('"'); open != std::string::npos;
         open = message.find('"', open + quoted.back().size() + 2)) {
      quoted.push_back(message.substr(open + 1, message.find('"', open + 1) - open - 1));
    }
    std::string culprit;
    problem = Problem{"text-format.syntax"_msg};
    if (quoted.size() == 2 && message.find("has no field named") != std::string::npos) {
      problem = unknown_field(quoted[0], culprit = quoted[1]);
    } else if (!quoted.empty() && message.starts_with("Unknown enumeration")) {
      problem = unknown_enum_value(culprit = quoted[0]);
    } else if (!quoted.empty() && message.starts_with("Non-repeated field")) {
      problem = Problem{"json.repeated-key"_msg, {{"name", culprit = quoted[0]}}};
    }
    // It reports a name at the token after it, which may be on the next line.
    if (line > 0 && !culprit.empty() && text_of(line).find(culprit) == std::string::npos) --line;
    problem->place = {.line = passage_.line_at(line), .text = text_of(line)};
  }

  std::optional<Problem> problem;

 private:
  std::string text_of(int line) const {
    std::size_t start = 0;
    for (; line > 0 && passage_.text.find('\n', start) + 1 < passage_.text.size(); --line)
      start = passage_.text.find('\n', start) + 1;
    return passage_.text.substr(start, passage_.text.find('\n', start) - start);
  }

  const Passage& passage_;
};

Result<> parse(const Passage& passage, google::protobuf::Message& message, TextFormat::ParseInfoTree& places) {
  if (passage.problem) return tl::unexpected(*passage.problem);
  FirstError error(passage);
  TextFormat::Parser parser;
  parser.RecordErrorsTo(&error);
  parser.WriteLocationsTo(&places);
  parser.SetRecursionLimit(16);
  if (parser.ParseFromString(passage.text, &message)) return {};
  return tl::unexpected(error.problem.value_or(Problem{"text-format.syntax"_msg}));
}

Transcoded transcoded(const v1::Game& game, const TextFormat::ParseInfoTree* places, const Passage& passage) {
  // Text that is not UTF-8 is reported by the decoder.
  const google::protobuf::LogSilencer quiet;
  const auto lines_of = [&](int number, int count) {
    std::vector<std::uint32_t> lines;
    for (int index = 0; places != nullptr && index < count; ++index) {
      const int line = places->GetLocation(v1::Game::descriptor()->FindFieldByNumber(number), index).line;
      lines.push_back(line < 0 && !lines.empty() ? lines.back() : passage.line_at(line));
    }
    return lines;
  };
  return {game.SerializeAsString(), lines_of(v1::Game::kSeatsFieldNumber, game.seats_size()),
          lines_of(v1::Game::kMovesFieldNumber, game.moves_size()),
          lines_of(v1::Game::kResultFieldNumber, game.result_size())};
}

// The field `games` outside strings and comments. A Game has none, so it starts one whatever braces are missing.
std::size_t find_games(std::string_view line, std::size_t from) {
  constexpr std::string_view field = "games";
  const auto is_name = [line](std::size_t at) {
    return at < line.size() && (std::isalnum(static_cast<unsigned char>(line[at])) != 0 || line[at] == '_');
  };
  char quote = 0;
  for (std::size_t at = from; at < line.size(); ++at) {
    if (quote != 0) {
      if (line[at] == quote) quote = 0;
      if (line[at] == '\\') ++at;
    } else if (line[at] == '"' || line[at] == '\'') {
      quote = line[at];
    } else if (line[at] == '#') {
      break;
    } else if (line.substr(at).starts_with(field) && !is_name(at - 1) && !is_name(at + field.size())) {
      return at;
    }
  }
  return std::string_view::npos;
}

class TextFormatReader final : public LogReader {
 public:
  explicit TextFormatReader(Input input) : lines_(std::move(input)) {}

  bool next(LogEntry& entry) override {
    while (ready_.empty()) {
      const Passage passage = next_passage();
      if (lines_.failure() || (passage.lines.empty() && !passage.problem)) return stop(lines_.failure());
      first_line_ = passage.lines.empty() ? passage.problem->place.line : passage.lines.front();
      if (const Result<> done = transcode(passage); !done) {
        entry.place.line = first_line_;
        entry.errors.push_back(done.error());
        return true;
      }
    }
    entry.place.line = first_line_;
    ready_.front().decode_into(entry);
    ready_.pop_front();
    return true;
  }

 private:
  Passage next_passage() {
    Passage passage;
    lines_.found_game();
    while (!line_.text.empty() || lines_.next(line_)) {
      const std::size_t start = line_.text.find_first_not_of(" \t\xEF\xBB\xBF");
      if (line_.fault) {
        if (!passage.problem) passage.problem = Problem{*line_.fault, {}, line_.place()};
      } else if (start != std::string::npos && line_.text[start] != '#') {
        const std::size_t first = find_games(line_.text, start);
        if (first == start && (!passage.lines.empty() || passage.problem)) break;
        passage.is_log = passage.is_log || first == start;
        const std::size_t end = std::min(first == start ? find_games(line_.text, start + 1) : first, line_.text.size());
        passage.add(std::string_view(line_.text).substr(start, end - start), line_.number);
        line_.text.erase(0, end);
        continue;
      }
      line_ = {};
    }
    return passage;
  }

  Result<> transcode(const Passage& passage) {
    TextFormat::ParseInfoTree places;
    if (!passage.is_log) {
      v1::Game game;
      return parse(passage, game, places).map([&] { ready_.push_back(transcoded(game, &places, passage)); });
    }
    v1::GameLog log;
    return parse(passage, log, places).map([&] {
      for (int index = 0; index < log.games_size(); ++index) {
        ready_.push_back(
            transcoded(log.games(index), places.GetTreeForNested(v1::GameLog::descriptor()->field(0), index), passage));
      }
    });
  }

  LineReader lines_;
  Line line_;
  std::uint32_t first_line_ = 0;
  std::deque<Transcoded> ready_;
};

}  // namespace

std::unique_ptr<LogReader> read_text_format(Input input) {
  return std::make_unique<TextFormatReader>(std::move(input));
}

Result<Transcoded> transcode_text_rules(const std::string& text) {
  Passage passage{text + "\n"};
  for (const char letter : passage.text) {
    if (letter == '\n') passage.lines.push_back(static_cast<std::uint32_t>(passage.lines.size() + 1));
  }
  v1::Rules rules;
  TextFormat::ParseInfoTree places;
  return parse(passage, rules, places).map([&] {
    Transcoded result{rules.SerializeAsString()};
    for (int index = 0; index < v1::Rules::descriptor()->field_count(); ++index) {
      const google::protobuf::FieldDescriptor* field = v1::Rules::descriptor()->field(index);
      if (const int line = places.GetLocation(field, -1).line; line >= 0)
        result.setting_lines[static_cast<std::uint32_t>(field->number())] = passage.line_at(line);
    }
    return result;
  });
}

}  // namespace qalaa
