// Blank logs to fill in, in the user's language. A `Game` gives their rules and seats.
#include <fmt/format.h>
#include <sys/mman.h>
#include <xlsxwriter.h>

#include <algorithm>

#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "cli/render/text_table.h"
#include "replay/core/game.h"
#include "replay/core/list_of.h"
#include "replay/formats/bytes/input.h"
#include "replay/formats/format.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/values.h"
#include "replay/host/file_descriptor.h"
#include "replay/host/files.h"
#include "replay/tournament/shown/round_sheets.h"
#include "replay/views/texts.h"

namespace qalaa {
namespace {

constexpr std::array template_columns{Word::Game,  Word::Player, Word::Action, Word::Castle, Word::Card,
                                      Word::Slot,  Word::Name,   Word::Points, Word::Note,   Word::Event,
                                      Word::Round, Word::Table,  Word::Date,   Word::Rules};
constexpr lxw_row_t last_row = 2000;

lxw_col_t index_of(Word column) {
  return static_cast<lxw_col_t>(std::ranges::find(template_columns, column) - template_columns.begin());
}

class WorkbookTemplate {
 public:
  WorkbookTemplate(lxw_workbook* book, const Game& game, const Texts& texts)
      : game_(game),
        texts_(texts),
        words_(texts.language()),
        book_(book),
        games_(add_tab(form_tabs[0])),
        key_(add_tab(form_tabs[1])),
        lists_(workbook_add_worksheet(book, "lists")) {}

  void fill() {
    write_header();
    if (game_.rules != Rules{})
      worksheet_write_string(games_, 1, index_of(Word::Rules), rules_cell(game_.rules).c_str(), nullptr);
    for (lxw_row_t row = 1; const Colour colour : game_.players()) {
      worksheet_write_string(games_, row, index_of(Word::Player), words_.player(colour).c_str(), nullptr);
      worksheet_write_string(games_, row++, index_of(Word::Action), words_.word(Word::Seat).c_str(), nullptr);
    }
    write_lists();
    const std::string key = texts_.say("template.workbook.top"_msg) + "\n" + texts_.say("template.key"_msg);
    for (lxw_row_t row = 0; const std::string_view line : lines_in(key))
      worksheet_write_string(key_, row++, 0, std::string(line).c_str(), nullptr);
    worksheet_set_column(key_, 0, 0, 140, nullptr);
    worksheet_hide(lists_);
  }

 private:
  lxw_worksheet* add_tab(MessageId name) {
    lxw_worksheet* tab = workbook_add_worksheet(book_, texts_.say(name).c_str());
    if (texts_.language() == Language::Arabic) worksheet_right_to_left(tab);
    return tab;
  }

  void write_header() {
    lxw_format* heading = workbook_add_format(book_);
    format_set_bold(heading);
    format_set_bg_color(heading, 0xEFE3C8);
    // As text, an id such as 1-3 does not become a date.
    lxw_format* text = workbook_add_format(book_);
    format_set_num_format(text, "@");
    for (const Word column : template_columns) {
      const bool wide = column == Word::Card || column == Word::Name || column == Word::Note || column == Word::Rules;
      worksheet_set_column(games_, index_of(column), index_of(column), wide ? 22 : 11, text);
      worksheet_write_string(games_, 0, index_of(column), words_.heading(column).c_str(), heading);
    }
    worksheet_freeze_panes(games_, 1, 0);
  }

  void write_lists() {
    const auto players = list_of(all_colours, [this](Colour colour) { return words_.player(colour); });
    auto actions = list_of(all_actions, [this](Action action) { return words_.word(action); });
    for (const Word word : {Word::Seat, Word::Hand, Word::Castle, Word::Result}) actions.push_back(words_.word(word));
    std::vector<std::string> cards;
    for (const Colour colour : all_colours) {
      for (const Kind kind : all_kinds) {
        if (game_.rules.set_up.copies(kind) > 0) cards.push_back(words_.card({colour, kind}));
      }
    }
    offer(Word::Player, players);
    offer(Word::Castle, players);
    offer(Word::Action, actions);
    offer(Word::Card, cards);
    offer(Word::Slot, list_of(game_.rules.set_up.slots(), [](Slot slot) { return std::to_string(number_of(slot)); }));
  }

  // The lists share one column, so that no row of theirs looks like a move.
  void offer(Word column, const std::vector<std::string>& choices) {
    std::string range = fmt::format("=lists!$A${}:$A${}", list_rows_ + 1, list_rows_ + choices.size());
    for (const std::string& choice : choices) worksheet_write_string(lists_, list_rows_++, 0, choice.c_str(), nullptr);
    lxw_data_validation list{};
    list.validate = LXW_VALIDATION_TYPE_LIST_FORMULA;
    list.value_formula = range.data();
    // Names, and a hand's six cards, are not in the lists.
    list.show_error = LXW_VALIDATION_OFF;
    worksheet_data_validation_range(games_, 1, index_of(column), last_row, index_of(column), &list);
  }

  const Game& game_;
  const Texts& texts_;
  Spelling words_;
  lxw_workbook* book_;
  lxw_worksheet* games_;
  lxw_worksheet* key_;
  lxw_worksheet* lists_;
  lxw_row_t list_rows_ = 0;
};

// The bytes of an .xlsx file. Throws Failure.
std::string workbook_template(const Game& game, const Texts& texts) {
  // This version of the library writes only to a path.
  const FileDescriptor memory(::memfd_create("workbook", MFD_CLOEXEC));
  const std::string path = fmt::format("/proc/self/fd/{}", memory.get());
  lxw_workbook* book = workbook_new(path.c_str());
  if (book == nullptr) throw std::bad_alloc();
  WorkbookTemplate(book, game, texts).fill();
  if (workbook_close(book) != LXW_NO_ERROR) throw Failure("file.cannot-spool"_msg, {{"reason", SystemError{errno}}});
  return required(read_file(path, max_game_bytes, {"limit.workbook"_msg}));
}

std::string sheet_template(const Game& game, const Texts& texts) {
  const Spelling words(texts.language());
  const auto comment = [&texts](MessageId id) { return indented(texts.say(id), "# "); };
  std::string text = comment("template.sheet.top"_msg);
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date})
    text += words.heading(key) + ": \n";
  if (game.rules != Rules{}) text += words.heading(Word::Rules) + ": " + rules_cell(game.rules) + "\n";
  text += "\n" + comment("template.sheet.seats"_msg);
  for (const Colour colour : game.players())
    text += fmt::format("{} {}: \n", words.heading(Word::Seat), words.player(colour));
  text += "\n" + comment("template.sheet.moves"_msg) + comment("template.key"_msg) + "\n\n\n";
  return text + comment("template.sheet.result"_msg) + words.heading(Word::Result) + ": \n";
}

std::string blank_log(const std::string& path, const Game& game, const Texts& texts) {
  const FileType type = type_named(path);
  if (type.compression == Compression::None) {
    if (type.format == Format::Sheet || path == "-") return sheet_template(game, texts);
    if (type.format == Format::Workbook) return workbook_template(game, texts);
    const char separator = type.format == Format::Csv ? ',' : '\t';
    if (type.format == Format::Csv || type.format == Format::Tsv)
      return csv_header(texts.language(), separator) + csv_text(game, texts.language(), separator);
  }
  throw Failure({.id = "template.unknown-kind"_msg, .file = path});
}

}  // namespace

void template_command(Command& command) {
  command.topic = Topic::Recording;
  command.examples = {"qalaa template -o round1.xlsx", "qalaa template --lang ar -o form.html",
                      "qalaa template --set players=3 -o table4.txt"};
  const auto& output = command.flags.add<Destination>("FILE", "template.flag.output"_msg);
  const auto& rules = command.flags.add<RuleFlags>();
  command.run = [&](Console& console) {
    Game game{.rules = rules.rules()};
    game.seats.resize(static_cast<std::size_t>(game.rules.set_up.players));
    if (output.path.ends_with(".html") || output.path.ends_with(".htm")) {
      output.save(Product::Page, paper_template(game, console.texts()), console);
    } else {
      output.save(Product::BlankForm, blank_log(output.path, game, console.texts()), console);
    }
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
