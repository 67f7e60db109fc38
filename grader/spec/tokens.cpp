#include "spec/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace ridgeline {
namespace {

// With no ">>", which is far more often the end of two templates.
constexpr std::array kPairs{
    "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "&&", "||", "++", "--", "->", "<<"};

bool is_digit(unsigned char c) { return std::isdigit(c) != 0; }

std::size_t length_of_number(std::string_view text) {
  std::size_t end = 1;
  const auto goes_on = [&](unsigned char c) {
    const bool exponent_sign = (c == '-' || c == '+') && (text[end - 1] == 'e' || text[end - 1] == 'E');
    return std::isalnum(c) != 0 || c == '.' || c == '\'' || exponent_sign;
  };
  while (end < text.size() && goes_on(text[end])) ++end;
  return end;
}

std::size_t length_of_literal(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
  return end + 1;
}

std::size_t length_of_token(std::string_view text) {
  if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1])))
    return length_of_number(text);
  if (text[0] == '"' || text[0] == '\'') return length_of_literal(text);
  if (std::ranges::count(kPairs, text.substr(0, 2)) > 0) return 2;
  return std::max<std::size_t>(1, std::ranges::find_if_not(text, in_word) - text.begin());
}

}  // namespace

bool in_word(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == ':'; }

std::vector<Token> tokenize(std::string_view source) {
  std::vector<Token> tokens;
  for (int line = 1; !source.empty();) {
    std::size_t length = 1;
    if (source.starts_with("//") || source.starts_with('#')) {
      length = source.find_first_of("\r\n");
    } else if (source.starts_with("/*") || source.starts_with("[[")) {
      length = std::min(source.find(source[0] == '/' ? "*/" : "]]"), source.size()) + 2;
    } else if (std::isgraph(static_cast<unsigned char>(source[0])) != 0) {
      length = length_of_token(source);
      tokens.push_back({source.substr(0, length), line});
    }
    const std::string_view taken = source.substr(0, length);
    line += static_cast<int>(std::ranges::count(taken, '\n'));
    source.remove_prefix(taken.size());
  }
  return tokens;
}

}  // namespace ridgeline
