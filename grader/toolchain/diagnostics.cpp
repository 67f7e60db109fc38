#include "toolchain/diagnostics.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>
#include <charconv>

#include "judge/text.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t kLongestLine = 300;

// "./descent.cpp:12:5: error: text"
struct Line {
  std::optional<Location> place;  // only if it is in the submission
  std::string_view text;
};

Line parse_line(std::string_view line, const Files& files) {
  for (const std::string_view lead : {"In file included from ", "from ", "./"}) {
    line = trimmed(line);
    if (line.starts_with(lead)) line.remove_prefix(lead.size());
  }
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return {std::nullopt, line};
  Location place{std::string(line.substr(0, colon)), 0, ""};
  std::from_chars(line.data() + colon + 1, line.data() + line.size(), place.line);
  // Only Ridgeline's own headers lie in folders.
  const bool known = place.line > 0 && files.contains(place.file) && !contains(place.file, "/");
  return {known ? std::optional(place) : std::nullopt, line.substr(colon)};
}

std::optional<std::string_view> text_after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  return at == std::string_view::npos ? std::nullopt : std::optional(text.substr(at + marker.size()));
}

std::string readable(std::string_view text) {
  return printable(simplify_types(std::string(text.substr(0, 20'000))), kLongestLine);
}

std::string plain_words(std::string_view error) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kMeanings{{
      {"YOU_CANNOT_MIX_ARRAYS_AND_MATRICES",
       "Eigen cannot mix arrays and matrices. Convert one with .array() or .matrix()."},
      {"YOU_MIXED_DIFFERENT_NUMERIC_TYPES", "Eigen cannot mix number types, such as float and double."},
      {"YOU_TRIED_CALLING_A_VECTOR_METHOD_ON_A_MATRIX", "This works on a vector, but it is given a matrix."},
      {"THE_BRACKET_OPERATOR_IS_ONLY_FOR_VECTORS", "[] is for vectors. Index a matrix with (row, column)."},
      {"INVALID_VECTOR_VECTOR_PRODUCT",
       "Two vectors cannot be multiplied with *. Use .dot() or .cwiseProduct()."},
      {"INVALID_MATRIX_PRODUCT",
       "These cannot be multiplied: the left side's columns must equal the right side's rows."},
      {"FLOATING_POINT_ARGUMENT_PASSED",
       "A size or index must be an integer, but this is a floating-point number."},
  }};
  for (const auto& [marker, sentence] : kMeanings) {
    if (contains(error, marker)) return std::string(sentence);
  }
  // Whether a file outside the submission exists is none of its business.
  if (error.ends_with(": Permission denied") || error.ends_with(": No such file or directory")) {
    return readable(error.substr(0, error.rfind(':'))) + kCannotBeIncluded;
  }
  return readable(error);
}

std::string quoted_line(const Location& place, const Files& files) {
  const std::vector<std::string_view> lines = split(files.at(place.file), '\n');
  if (place.line > lines.size()) return "";
  return fmt::format("\n{:>5} | {}", place.line, printable(trimmed(lines[place.line - 1]), 160));
}

void drop_template_arguments(std::string& text) {
  for (std::size_t at = text.find("Eigen::"); at != std::string::npos; at = text.find("Eigen::", at + 1)) {
    std::size_t open = at;
    while (open < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[open])) != 0 || contains(":_", {&text[open], 1})))
      ++open;
    if (open == text.size() || text[open] != '<') continue;
    std::size_t close = open;
    for (int depth = 1; depth > 0 && ++close < text.size();) {
      if (text[close] == '<') ++depth;
      if (text[close] == '>') --depth;
    }
    text.replace(open + 1, close - open - 1, "…");
  }
}

}  // namespace

std::string simplify_types(std::string text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kShortNames{{
      {"Eigen::Matrix<double, -1, -1, 0, -1, -1>", "MatrixXd"},
      {"Eigen::Matrix<double, -1, -1>", "MatrixXd"},
      {"Eigen::Matrix<double, -1, 1, 0, -1, 1>", "VectorXd"},
      {"Eigen::Matrix<double, -1, 1>", "VectorXd"},
      {"Eigen::Matrix<double, 1, -1>", "RowVectorXd"},
      {"Eigen::Matrix<float, -1, -1, 0, -1, -1>", "MatrixXf"},
      {"Eigen::Matrix<float, -1, 1, 0, -1, 1>", "VectorXf"},
      {"Eigen::Array<double, -1, 1>", "ArrayXd"},
      {", std::allocator<double> >", ">"},
      {", std::allocator<int> >", ">"},
      {"std::__cxx11::", "std::"},
  }};
  for (const auto& [whole, name] : kShortNames) replace_all(text, whole, name);
  for (const auto& [open, close] : {std::pair{" {aka ", '}'}, std::pair{" [with ", ']'}}) {
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
      text.erase(at, std::min(text.find(close, at), text.size()) - at + 1);
    }
  }
  drop_template_arguments(text);
  return text;
}

Diagnostic first_error(std::string_view output, const Files& files) {
  constexpr int kMostNotes = 2;
  Diagnostic found;
  int notes = 0;
  bool found_a_use = false;
  for (const std::string_view raw : split(output, '\n')) {
    const Line line = parse_line(raw, files);
    const auto error = text_after(line.text, "rror: ");  // the assembler writes a capital E
    if (found.message.empty()) {
      // The student's innermost line comes first, and one that uses a template beats one that includes it.
      const bool uses = contains(line.text, "required from");
      const bool includes = raw.starts_with("In file") || raw.starts_with(" ");
      if (line.place && (error || (uses && !found_a_use) || (includes && !found.location)))
        found.location = line.place;
      found_a_use = found_a_use || (uses && line.place);
      if (!error) continue;
      found.message = plain_words(*error);
      if (!found.location) continue;
      found.message = fmt::format("{}:{}: {}{}", found.location->file, found.location->line, found.message,
                                  quoted_line(*found.location, files));
    } else if (error) {
      break;
    } else if (const auto note = text_after(line.text, "note: "); note && line.place) {
      if (note->starts_with(' ') || ++notes > kMostNotes) continue;
      found.message += fmt::format("\n{}:{}: {}", line.place->file, line.place->line, readable(*note));
    }
  }
  if (found.message.empty()) found = {readable(trimmed(output)), std::nullopt};
  return found;
}

}  // namespace ridgeline
