#include "judge/transcript.hpp"

#include <algorithm>
#include <sstream>

namespace ridgeline {
namespace {

constexpr std::size_t kScoreEnd = 48;
constexpr std::size_t kHintWidth = 100;

std::string indented(const std::string& text, const std::string& margin = "      ") {
  std::istringstream lines(text);
  std::string out;
  for (std::string line; std::getline(lines, line);) out += margin + line + "\n";
  return out;
}

std::string wrapped(std::string text) {
  for (std::size_t start = 0; text.size() - start > kHintWidth;) {
    const std::size_t space = text.rfind(' ', start + kHintWidth);
    if (space == std::string::npos || space <= start) break;
    text[space] = '\n';
    start = space + 1;
  }
  return text;
}

std::string mark(CheckStatus status, bool colour) {
  const auto paint = [&](const char* code, const std::string& symbol) {
    return colour ? std::string("\033[") + code + "m" + symbol + "\033[0m" : symbol;
  };
  if (status == CheckStatus::Passed) return paint("32", "✓");
  if (status == CheckStatus::Carried) return paint("33", "~");
  return status == CheckStatus::NotWritten ? paint("2", "·") : paint("31", "✗");
}

}  // namespace

std::string transcript(const CheckResult& check, bool colour) {
  const bool untouched = check.status == CheckStatus::NotWritten && check.message == "not written yet";
  const std::string earned = untouched ? "" : show_points(check.score);
  std::string title = title_of(check.id);
  title.resize(std::max(title.size() + 1, kScoreEnd - std::max<std::size_t>(earned.size(), 1) - 2), ' ');
  std::string text = "  " + mark(check.status, colour) + " " + title;
  if (untouched) return text + check.message + "\n";

  text += earned + "/" + show_points(check.max_score) + "\n" + indented(check.message);
  if (check.status == CheckStatus::Carried) return text;
  for (const NamedMistake& mistake : check.mistakes) text += indented(wrapped(mistake.hint));
  if (!check.printed.empty()) text += "      Your code printed:\n" + indented(check.printed, "      │ ");
  return text;
}

std::string transcript(const Result& result, bool colour) {
  std::string text = result.assignment + ": ";
  if (result.status != Status::Graded) return text + result.message + "\n";
  text += show_points(result.score()) + " / " + show_points(result.max_score()) + " on the public cases\n\n";
  std::string last_compile_error;
  for (CheckResult check : result.checks) {
    if (check.status == CheckStatus::CompileError) {
      const bool repeated = check.message == last_compile_error;
      last_compile_error = check.message;
      if (repeated) check.message = "does not compile: see above";
    }
    text += transcript(check, colour);
  }
  if (!result.notes.empty()) text += "\n";
  for (const std::string& note : result.notes) text += "Note: " + note + "\n";
  return text;
}

}  // namespace ridgeline
