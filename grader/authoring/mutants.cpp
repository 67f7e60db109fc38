#include "authoring/mutants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "judge/text.hpp"
#include "spec/source_names.hpp"
#include "spec/tokens.hpp"
#include "toolchain/compile.hpp"

namespace ridgeline {
namespace {

using Texts = std::vector<std::string>;

Texts other_words(std::string_view word) {
  static const std::map<std::string_view, Texts> kOthers{{"+", {"-"}},
                                                         {"-", {"+"}},
                                                         {"*", {"/"}},
                                                         {"/", {"*"}},
                                                         {"+=", {"-=", "="}},
                                                         {"-=", {"+="}},
                                                         {"*=", {"/="}},
                                                         {"/=", {"*="}},
                                                         {"<", {"<=", ">"}},
                                                         {"<=", {"<", ">="}},
                                                         {">", {">=", "<"}},
                                                         {">=", {">", "<="}},
                                                         {"==", {"!="}},
                                                         {"!=", {"=="}},
                                                         {"&&", {"||"}},
                                                         {"||", {"&&"}},
                                                         {"!", {""}},
                                                         {"true", {"false"}},
                                                         {"false", {"true"}},
                                                         {"std::min", {"std::max"}},
                                                         {"std::max", {"std::min"}},
                                                         {"std::abs", {""}},
                                                         {"rows", {"cols"}},
                                                         {"cols", {"rows"}}};
  const auto found = kOthers.find(word);
  return found == kOthers.end() ? Texts{} : found->second;
}

Texts other_numbers(std::string text) {
  std::erase(text, '\'');
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return {};
  if (text.find_first_of(".eE") == std::string::npos) {
    Texts others{fmt::format("{:.0f}", number + 1)};
    if (number == 1) others.emplace_back("0");
    return others;
  }
  const std::string other = fmt::to_string(number == 0 ? 1 : 2 * number);
  return {contains(other, ".") || contains(other, "e") ? other : other + ".0"};
}

bool ends_an_operand(std::string_view token) {
  return token == ")" || token == "]" || token == "}" || token == "++" || token == "--" ||
         ((in_word(token.back()) || token.back() == '.') && token != "return" && !token.ends_with(':'));
}

// Those that close before anything that only an expression would hold.
std::set<std::size_t> template_brackets(const std::vector<Token>& tokens) {
  std::set<std::size_t> brackets;
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    if (text == "<") {
      open.push_back(i);
    } else if (text == ">" && !open.empty()) {
      brackets.insert({open.back(), i});
      open.pop_back();
    } else if (!in_word(text[0]) && text != ",") {
      open.clear();
    }
  }
  return brackets;
}

Texts replacements(const std::vector<Token>& tokens, std::size_t i) {
  const std::string_view text = tokens[i].text;
  const std::string_view before = i > 0 ? tokens[i - 1].text : ";";
  if (contains("0123456789.", text.substr(0, 1))) return other_numbers(std::string(text));
  if (text.size() == 1 && contains("+-*", text) && !ends_an_operand(before))
    return text == "-" ? Texts{""} : Texts{};
  if ((text == "rows" || text == "cols") && before != ".") return {};
  return other_words(text);
}

}  // namespace

std::vector<Edit> mutants_of(const std::string& file, const std::string& text) {
  const std::vector<Token> tokens = tokenize(text);
  const std::set<std::size_t> brackets = template_brackets(tokens);
  std::vector<Edit> mutants;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (brackets.contains(i)) continue;
    const auto offset = static_cast<std::size_t>(tokens[i].text.data() - text.data());
    for (const std::string& other : replacements(tokens, i))
      mutants.push_back({file, offset, std::string(tokens[i].text), other});
  }
  return mutants;
}

std::vector<Edit> mutants_of(const Assignment& assignment) {
  const fs::path own_folder = assignment.reference_paths.at(assignment.files.front()).parent_path();
  Files files;
  for (const auto& [name, path] : assignment.reference_paths) {
    if (is_source(name) && path.parent_path() == own_folder)
      files.merge(files_reachable_from(name, assignment.reference));
  }
  files.erase(assignment.header.file);
  std::vector<Edit> mutants;
  for (const auto& [name, text] : files)
    std::ranges::move(mutants_of(name, text), std::back_inserter(mutants));
  return mutants;
}

}  // namespace ridgeline
