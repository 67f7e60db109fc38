#include "report/markdown.hpp"

#include <array>

#include "judge/text.hpp"
#include "judge/transcript.hpp"

namespace ridgeline {
namespace {

// The fence is longer than any run of backticks in the text, so nothing in it can end the block.
std::string fenced(const std::string& text) {
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return "\n" + fence + "text\n" + text + (text.ends_with('\n') ? "" : "\n") + fence + "\n";
}

const char* symbol_of(const CheckResult& check) {
  if (check.has_full_marks()) return "✅";
  return check.status == CheckStatus::NotWritten ? "⬜" : "❌";
}

}  // namespace

std::string verdict_of(const CheckResult& check) {
  constexpr std::array kWords{"passed",           "wrong",   "not charged again", "not written yet",
                              "does not compile", "crashed", "out of time",       "out of memory"};
  if (check.status == CheckStatus::Failed && check.score > 0) return "partly right";
  return kWords.at(static_cast<std::size_t>(check.status));
}

std::string result_to_markdown(const Result& result) {
  std::string text = "## " + result.assignment + ": ";
  if (result.status != Status::Graded) return text + "no score\n" + fenced(result.message);
  text += show_points(result.score()) + " / " + show_points(result.max_score()) + " on the public cases\n\n";
  text += "This is feedback, not a grade.\n\n| Check | Result | Points |\n|---|---|--:|\n";
  std::string details;
  for (const CheckResult& check : result.checks) {
    const std::string title = "`" + title_of(check.id) + "`";
    text += "| " + title + " | " + symbol_of(check) + " " + verdict_of(check) + " | " +
            show_points(check.score) + " / " + show_points(check.max_score) + " |\n";
    if (check.status != CheckStatus::Passed && check.message != verdict_of(check))
      details += "\n### " + title + "\n" + fenced(transcript(check, false));
  }
  if (!result.notes.empty()) details += "\n### Notes\n";
  for (const std::string& note : result.notes) details += fenced(note);
  return text + details;
}

}  // namespace ridgeline
