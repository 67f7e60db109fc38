#include "local/annotations.hpp"

#include <algorithm>
#include <set>

#include "judge/text.hpp"

namespace ridgeline {
namespace {

// With its line ends escaped, no text can start a command of its own.
std::string escaped(const std::string& text, std::string_view special = "%\r\n") {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string out;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    out += contains(special, {&c, 1}) ? std::string{'%', kDigits[byte / 16], kDigits[byte % 16]}
                                      : std::string{c};
  }
  return out;
}

std::string property(const std::string& text) { return escaped(text, "%\r\n:,"); }

// A definition starts at the left margin, where calls do not. Failing that, the first mention will do.
std::uint32_t line_of(const std::string& function, const std::string& text) {
  std::istringstream lines(text);
  std::uint32_t number = 0;
  std::uint32_t first = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    line.erase(std::min(line.find("//"), line.size()));
    const bool named = contains(" " + line, " " + function + "(") || contains(line, "::" + function + "(");
    if (!named) continue;
    if (line.find_first_of(" \t") != 0 && !contains(line, ");")) return number;
    if (first == 0) first = number;
  }
  return std::max<std::uint32_t>(first, 1);
}

std::optional<Location> place_of(const Build& build, const Key& key, const CheckResult& check) {
  if (check.location) return check.location;
  for (const KeyedCheck& keyed : key.checks) {
    const auto file = std::ranges::find(build.files, keyed.check.file, &BuiltFile::name);
    if (keyed.check.id == check.id && file != build.files.end())
      return Location{file->path, line_of(check.function, file->text), ""};
  }
  return std::nullopt;
}

}  // namespace

std::string annotations(const Build& build, const Key& key, const Result& result) {
  std::string commands;
  std::set<std::string> compile_errors;
  for (const CheckResult& check : result.checks) {
    if (check.has_full_marks() || check.message == "not written yet") continue;
    if (check.status == CheckStatus::CompileError && !compile_errors.insert(check.message).second) continue;
    std::string message = check.message;
    for (const NamedMistake& mistake : check.mistakes) message += "\n" + mistake.hint;
    commands += "::error ";
    if (const std::optional<Location> place = place_of(build, key, check))
      commands += "file=" + property("src/" + place->file) + ",line=" + std::to_string(place->line) + ",";
    commands += "title=" + property(title_of(check.id)) + "::" + escaped(message) + "\n";
  }
  return commands;
}

}  // namespace ridgeline
