#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Of ASCII letters only.
std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

// Without an empty piece after a final separator.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");

// The text that each item has or gives: collect(checks, &Check::id).
std::vector<std::string> collect(const auto& items, const auto& text_of) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.push_back(std::invoke(text_of, item));
  return texts;
}

void replace_all(std::string& text, std::string_view from, std::string_view to);

// From 1.
int line_at(std::string_view text, std::size_t offset);

// "1 student", "2 students"
std::string counted(std::size_t count, std::string_view noun);

// The choice that takes the fewest edits, whatever the letter case. There must be one.
const std::string& nearest_to(std::string_view text, const std::vector<std::string>& choices);

// The end of a message about a name that is not known: "Did you mean 'x'?", or else the choices.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& choices);

}  // namespace ridgeline
