#include "cli/console.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "base/notation.hpp"
#include "draw/terminal.hpp"

namespace gridlore::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

/// There is nowhere left to report a failure of stderr.
void write_error(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

bool takes_escapes(Stream stream) {
  return is_terminal(stream) && environment("TERM") != "dumb";
}

draw::Terminal terminal_for(Stream stream, Language language) {
  return {.size = terminal_size(stream).value_or(draw::Terminal{}.size),
          .has_colour = takes_escapes(stream) && environment("NO_COLOR").empty(),
          .language = language};
}

}  // namespace

std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

void Console::print(const Message& line, Stream stream) {
  write(line.in(language_) + '\n', stream);
}

void Console::print(const draw::Picture& picture, Stream stream) {
  write(draw::to_terminal(picture, terminal_for(stream, language_)), stream);
}

void Console::print(const draw::Picture& left, const draw::Picture& right, Stream stream) {
  write(draw::side_by_side(left, right, terminal_for(stream, language_)), stream);
}

void Console::print(const Explanation& explanation, Stream stream) {
  write(to_terminal(explanation, terminal_for(stream, language_)), stream);
}

void Console::print(const Json& json) {
  write(json.text());
  write("\n");
}

void Console::write(std::string_view text, Stream stream) {
  clear_progress();
  if (stream == Stream::output) {
    output_.write(text);
  } else {
    write_error(text);
  }
}

std::optional<std::string> Console::ask(const Message& prompt) {
  flush();
  write(prompt.in(language_), Stream::errors);
  InputFile input("-");
  std::array<char, 4096> piece{};
  while (typed_.find('\n') == std::string::npos && typed_.size() < piece.size()) {
    const std::size_t count = input.read(piece);
    if (count == 0) break;
    typed_.append(piece.data(), count);
  }
  // Nobody's Enter has ended the prompt's line.
  if (typed_.empty() || !is_terminal(Stream::input)) write_error("\n");
  next_progress_ = Clock::now() + std::chrono::seconds(1);
  if (typed_.empty()) return std::nullopt;

  const std::size_t end = std::min(typed_.find('\n'), typed_.size() - 1) + 1;
  std::string line(trimmed(std::string_view(typed_).substr(0, end)));
  typed_.erase(0, end);
  return line;
}

void Console::forgive_slip(const std::function<void()>& step) {
  try {
    step();
  } catch (const Error& error) {
    if (error.code() == ErrorCode::system) throw;
    print(error.cause(), Stream::errors);
  }
}

void Console::progress(const std::function<Message()>& status) {
  const std::scoped_lock lock(progress_mutex_);
  if (Clock::now() < next_progress_) return;
  next_progress_ = Clock::now() + std::chrono::milliseconds(200);
  if (!takes_escapes(Stream::errors)) return;
  write_error(std::string(erase_line) + status().in(language_));
  shows_progress_ = true;
}

void Console::clear_progress() {
  const std::scoped_lock lock(progress_mutex_);
  if (std::exchange(shows_progress_, false)) write_error(erase_line);
}

}  // namespace gridlore::cli
