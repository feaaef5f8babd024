#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/stubs/logging.h>
#include <google/protobuf/text_format.h>

#include <algorithm>
#include <deque>

#include "game_log.pb.h"
#include "replay/formats/codecs.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/text/lines.h"
#include "replay/session/schema_json.h"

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
      problem = unknown_enumerator(culprit = quoted[0]);
    } else if (!quoted.empty() && message.starts_with("Non-repeated field")) {
      problem = Problem{"event.repeated-key"_msg, {{"name", culprit = quoted[0]}}};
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

// It goes through protobuf's bytes, so that the one decoder checks it.
LogEntry entry_for(const v1::Game& message, const TextFormat::ParseInfoTree* places, const Passage& passage) {
  // Text that is not UTF-8 is reported by the decoder.
  const google::protobuf::LogSilencer quiet;
  LogEntry entry;
  entry.place.line = passage.lines.front();
  decode_game(message.SerializeAsString(), std::nullopt, entry);
  std::uint32_t line = entry.place.line;
  // In a list in brackets only the first element has a place.
  const auto line_of = [&](int field, std::size_t index) {
    const auto* known = v1::Game::descriptor()->FindFieldByNumber(field);
    const int found = places == nullptr ? -1 : places->GetLocation(known, static_cast<int>(index)).line;
    return line = found < 0 ? line : passage.line_at(found);
  };
  for (std::size_t index = 0; Seat & seat : entry.game.seats)
    seat.lines.hand = seat.lines.castle = line_of(v1::Game::kSeatsFieldNumber, index++);
  for (std::size_t index = 0; LoggedMove & logged : entry.game.moves)
    logged.line = line_of(v1::Game::kMovesFieldNumber, index++);
  for (std::size_t index = 0; Claim & claim : entry.game.result)
    claim.line = line_of(v1::Game::kResultFieldNumber, index++);
  for (Problem& error : entry.errors) {
    const auto move = std::ranges::find(error.args, "move", &Arg::name);
    if (move != error.args.end())
      error.place.line = entry.game.moves.at(static_cast<std::size_t>(std::get<std::int64_t>(move->value) - 1)).line;
  }
  return entry;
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
      if (const Result<> done = transcode(passage); !done) {
        entry.place.line = passage.lines.empty() ? passage.problem->place.line : passage.lines.front();
        entry.errors.push_back(done.error());
        return true;
      }
    }
    ready_.front().file = std::move(entry.file);
    ready_.front().index = entry.index;
    entry = std::move(ready_.front());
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
      return parse(passage, game, places).map([&] { ready_.push_back(entry_for(game, &places, passage)); });
    }
    v1::GameLog log;
    return parse(passage, log, places).map([&] {
      for (int index = 0; index < log.games_size(); ++index) {
        ready_.push_back(
            entry_for(log.games(index), places.GetTreeForNested(v1::GameLog::descriptor()->field(0), index), passage));
      }
    });
  }

  LineReader lines_;
  Line line_;
  std::deque<LogEntry> ready_;
};

}  // namespace

std::unique_ptr<LogReader> read_text_format(Input input) {
  return std::make_unique<TextFormatReader>(std::move(input));
}

Result<std::string> text_format_of(const Game& game) {
  v1::Game message;
  message.ParseFromString(encode_game(game));
  TextFormat::Printer printer;
  printer.SetUseUtf8StringEscaping(true);
  printer.SetUseShortRepeatedPrimitives(true);
  printer.SetSingleLineMode(true);

  // A seat or a move on each line reads better than libprotobuf's field on each line.
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  v1::Game::GetReflection()->ListFields(message, &fields);
  std::string text = "games {\n";
  for (const auto* field : fields) {
    const int count = field->is_repeated() ? v1::Game::GetReflection()->FieldSize(message, field) : 1;
    std::vector<std::string> lines;
    for (int index = 0; index < count; ++index) {
      std::string value;
      printer.PrintFieldValueToString(message, field, field->is_repeated() ? index : -1, &value);
      lines.push_back("  " + field->name() + (field->message_type() == nullptr ? ": " + value : " { " + value + "}") +
                      "\n");
    }
    if (field->is_map()) std::ranges::sort(lines);
    for (const std::string& line : lines) text += line;
  }
  return text + "}\n";
}

}  // namespace qalaa
