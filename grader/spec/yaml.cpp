#include "spec/yaml.hpp"

#include <algorithm>
#include <set>

#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {

Setting Setting::parse(const fs::path& file, std::string text) {
  // To YAML a lone carriage return ends a line, but yaml-cpp would take the whole file for one comment.
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  const std::vector<std::string_view> lines = split(text, '\n');
  try {
    return {std::make_shared<const Source>(Source{file.string(), {lines.begin(), lines.end()}}),
            file.filename().string(), YAML::Load(text), 1};
  } catch (const YAML::Exception& error) {
    const auto index = static_cast<std::size_t>(error.mark.line);
    const std::string near =
        index < lines.size() ? fmt::format(" near '{}'", trimmed(lines[index]).substr(0, 80)) : "";
    throw InputError(
        fmt::format("{}:{}: this is not YAML{} ({}). Indent with spaces, close every bracket, and put "
                    "quotes around text that holds a colon.",
                    file.string(), error.mark.line + 1, near, error.msg));
  }
}

std::string Setting::place() const { return fmt::format("{}:{}", source_->path, line_); }

void Setting::fail(const std::string& message) const { throw InputError(place() + ": " + message); }

std::vector<Setting> Setting::entries() const {
  if (!node_.IsMap()) fail(fmt::format("'{}' must be a map of 'key: value' lines.", key_));
  std::vector<Setting> entries;
  std::set<std::string> seen;
  for (const auto& pair : node_) {
    entries.push_back({source_, pair.first.Scalar(), pair.second, pair.first.Mark().line + 1});
    if (!seen.insert(entries.back().key_).second) {
      entries.back().fail(fmt::format("'{}' is given twice. Keep one of them.", entries.back().key_));
    }
  }
  return entries;
}

std::vector<Setting> Setting::entries_at(const std::string& key) const {
  const std::optional<Setting> map = find(key);
  return map && !map->node_.IsNull() ? map->entries() : std::vector<Setting>{};
}

void Setting::allow_keys(const std::vector<std::string>& keys) const {
  for (const Setting& entry : entries()) {
    if (std::ranges::find(keys, entry.key_) != keys.end()) continue;
    const bool follows_a_comma = entry.node_.IsNull() && node_.Style() == YAML::EmitterStyle::Flow;
    entry.fail(fmt::format("'{}' is not a known key. {}", entry.key_,
                           follows_a_comma ? "Between braces a comma ends a value: write decimals with a "
                                             "point, and put quotes around text that holds a comma."
                                           : suggestion(entry.key_, keys)));
  }
}

std::optional<Setting> Setting::find(const std::string& key) const {
  for (const Setting& entry : entries()) {
    if (entry.key_ == key) return entry;
  }
  return std::nullopt;
}

Setting Setting::at(const std::string& key) const {
  if (std::optional<Setting> found = find(key)) return *found;
  fail(fmt::format("'{0}' is missing. Add a line '{0}: ...'.", key));
}

std::vector<Setting> Setting::items() const {
  if (node_.IsNull()) return {};
  if (!node_.IsSequence()) return {*this};
  std::vector<Setting> items;
  for (const YAML::Node& item : node_) items.push_back({source_, key_, item, item.Mark().line + 1});
  return items;
}

std::vector<Setting> Setting::items_at(const std::string& key) const {
  const std::optional<Setting> list = find(key);
  return list ? list->items() : std::vector<Setting>{};
}

std::string Setting::text() const {
  if (!node_.IsScalar()) fail(fmt::format("'{}' must have a single value after its colon.", key_));
  return node_.Scalar();
}

std::string Setting::prose() const {
  std::string words = text();
  const std::string_view line = source_->lines.at(node_.Mark().line);
  const std::size_t at = line.find(words + " #");
  const std::string_view rest = at == std::string_view::npos ? "" : line.substr(at + words.size() + 2);
  if (!trimmed(rest.substr(0, 1)).empty())
    fail(
        fmt::format("'{}' is only '{}', since YAML takes ' #' for the start of a comment. Put quotes around "
                    "the text, or a space after the '#'.",
                    key_, words));
  return words;
}

bool Setting::flag() const {
  bool value = false;
  if (!YAML::convert<bool>::decode(node_, value))
    fail(fmt::format("'{}' is '{}'. Write true or false.", key_, text()));
  return value;
}

double Setting::number(double least, double most) const {
  double value = 0;
  const bool in_range = YAML::convert<double>::decode(node_, value) && value >= least && value <= most;
  if (!in_range) {
    fail(fmt::format("'{}' is '{}'. Write a number from {} to {}, with a point for decimals.", key_, text(),
                     least, most));
  }
  return value;
}

std::size_t Setting::one_of(const std::vector<std::string>& choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end())
    fail(fmt::format("'{}' cannot be '{}'. {}", key_, text(), suggestion(text(), choices)));
  return found - choices.begin();
}

}  // namespace ridgeline
