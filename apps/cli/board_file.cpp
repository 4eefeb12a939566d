#include "cli/board_file.hpp"

#include <utility>

#include "cli/options.hpp"
#include "os/path_beside.hpp"

namespace gridlore::cli {
namespace {

/// Passes rows on, and tells the user of a hint when they end.
class HintingMask final : public MaskSource {
 public:
  HintingMask(std::unique_ptr<MaskSource> mask, Console& console)
      : mask_(std::move(mask)), console_(&console) {}

  [[nodiscard]] Index columns() const override { return mask_->columns(); }
  [[nodiscard]] Polarity polarity() const override { return mask_->polarity(); }
  [[nodiscard]] std::optional<Hint> hint() const override { return mask_->hint(); }

  Row next() override {
    const Row row = mask_->next();
    if (row.empty() && !std::exchange(has_ended_, true)) tell_hint();
    return row;
  }

 private:
  void tell_hint() const {
    const std::optional<Hint> found = hint();
    if (!found) return;
    const Message for_classes = found->kind == Hint::Kind::all_alike
                                    ? say({"; to keep classes apart, use regions --by-value",
                                           "; классы по отдельности считает regions --by-value"})
                                    : Message{};
    console_->print(say({"gridlore: hint: {}; choose the cells with --filled, as in --filled {}{}",
                         "gridlore: подсказка: {}; клетки выбирает ключ --filled, например "
                         "--filled {}{}"},
                        found->finding, found->filled, for_classes),
                    Stream::errors);
  }

  std::unique_ptr<MaskSource> mask_;
  Console* console_;
  bool has_ended_ = false;
};

}  // namespace

BoardFile::BoardFile(const Context& context, std::string path)
    : context_(&context),
      path_(std::move(path)),
      choice_(context.cell_choice()),
      bytes_(context.open(path_)) {}

std::unique_ptr<MaskSource> BoardFile::open_mask(const ReadOptions& options, Trailer* trailer) {
  has_opened_a_board_ = true;
  return std::make_unique<HintingMask>(
      gridlore::open_mask(*bytes_, choice_, options, opener(), trailer), context_->console());
}

std::unique_ptr<ValueSource> BoardFile::open_values(const std::optional<std::string>& background,
                                                    const ReadOptions& options) {
  has_opened_a_board_ = true;
  return gridlore::open_values(*bytes_, {background, choice_}, options, opener());
}

FileOpener BoardFile::opener() const {
  return [this](const std::string& name) {
    const std::string path = path_beside(path_, name);
    FileClaims(context_->files()).add(path, FileUse::reads);  // No output may destroy it.
    return context_->open(path);
  };
}

void refuse_reading_options(const Arguments& arguments) {
  for (const Option& option :
       {options::filled, options::chars, options::threshold, options::invert, options::unknown}) {
    if (!arguments.has(option)) continue;
    fail_usage(say({"--{} chooses the cells of a board, and none is read here",
                    "ключ --{} выбирает клетки поля, а здесь поле не читается"},
                   option.name));
  }
}

}  // namespace gridlore::cli
