#include "replay/host/outside_bot.h"

#include <filesystem>
#include <iterator>
#include <sstream>
#include <system_error>

#include "engine/codes.h"
#include "replay/views/audience.h"
#include "replay/views/game_json.h"
#include "replay/views/position_json.h"

namespace qalaa {
namespace {

std::vector<std::string> command_words(const std::string& program) {
  if (std::error_code ignored; std::filesystem::is_regular_file(program, ignored))
    return {std::filesystem::absolute(program, ignored)};
  std::istringstream text(program);
  const std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  return words.empty() ? std::vector{program} : words;
}

Json question_json(const Game& whole, ArmCounts hand, const Choice& choice) {
  const Game game = view_of(whole, choice.player);
  Json question{{"player", code_of(choice.player)},
                {"rules", rules_json(game.rules)},
                {"state", state_json(game)},
                {"hand", Json::array()},
                {"moves", Json::array()}};
  for (const Arm arm : listed(hand)) question["hand"].push_back(code_of(card_of(arm)));
  for (const LoggedMove& logged : game.moves) question["moves"].push_back(move_json(logged.move));
  for (const Move& option : choice.options) question["options"].push_back(move_json(option));
  return question;
}

}  // namespace

Result<Move> OutsideBot::choose(Game game, ArmCounts hand, const Choice& choice) {
  // The id that a log would have holds the seed, and with it the deal.
  game.id = "game-" + std::to_string(games_);
  const Result<std::string> line = answer_to(json_text(question_json(game, hand, choice)));
  if (!line) return tl::unexpected(line.error());
  const auto only_the_top = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth <= 1; };
  const Json answer = Json::parse(*line, only_the_top, false);
  const auto index = answer.find("choose");
  if (index != answer.end() && index->is_number_unsigned() && index->get<std::uint64_t>() < choice.options.size())
    return choice.options[index->get<std::size_t>()];
  constexpr std::size_t most_shown = 200;
  return refusal("outside.bad-answer"_msg,
                 {{"program", program_}, {"answer", line->substr(0, most_shown)}, {"last", choice.options.size() - 1}});
}

Result<std::string> OutsideBot::answer_to(std::string question) {
  try {
    if (!process_) process_.emplace(command_words(program_));
  } catch (const std::system_error& error) {
    return refusal("outside.cannot-start"_msg, {{"program", program_}, {"reason", SystemError{error.code().value()}}});
  }
  auto answer = process_->ask(std::move(question), patience_);
  if (answer) return std::move(*answer);
  // In the order of Silence.
  constexpr std::array reasons{"outside.ended"_msg, "outside.too-slow"_msg, "outside.too-long"_msg};
  return refusal(reasons[static_cast<std::size_t>(answer.error())],
                 {{"program", program_},
                  {"seconds", std::chrono::ceil<std::chrono::seconds>(patience_).count()},
                  {"bytes", ChildProcess::longest_answer}});
}

}  // namespace qalaa
