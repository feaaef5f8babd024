#include <filesystem>

#include "cli/app/command.h"
#include "cli/template/templates.h"
#include "replay/formats/format.h"

namespace qalaa {
namespace {

class Template final : public Command {
 public:
  About about() const override {
    return {"template",
            Topic::Recording,
            "template.summary"_msg,
            "template.details"_msg,
            {"qalaa template -o round1.xlsx", "qalaa template --lang ar -o form.html"}};
  }

  void declare(Flags& flags) override {
    flags.text("--output", "FILE", "template.flag.output"_msg, path_).or_short("-o").required();
    flags.toggle("--force", "template.flag.force"_msg, force_);
  }

  ExitStatus run(Console& console) override {
    const std::string bytes = content(console.texts());
    OutputFile file(path_);
    // It may have been filled in.
    if (std::error_code ignored; file.replaces_a_file() && !force_ && !std::filesystem::is_empty(path_, ignored))
      throw Failure({.id = "template.exists"_msg, .file = path_});
    file.write(bytes);
    file.finish();
    return ExitStatus::Fine;
  }

 private:
  std::string content(const Texts& texts) const {
    const FileType type = type_named(path_);
    if (path_.ends_with(".html") || path_.ends_with(".htm")) return paper_template(texts);
    if (type.compression == Compression::None) {
      if (type.format == Format::Sheet || path_ == "-") return sheet_template(texts);
      if (type.format == Format::Workbook) return workbook_template(texts);
      if (type.format == Format::Csv || type.format == Format::Tsv)
        return csv_template(texts, type.format == Format::Csv ? ',' : '\t');
    }
    throw Failure({.id = "template.unknown-kind"_msg, .file = path_});
  }

  std::string path_;
  bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_template_command() { return std::make_unique<Template>(); }

}  // namespace qalaa
