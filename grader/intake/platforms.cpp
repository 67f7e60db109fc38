#include "intake/platforms.hpp"

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "intake/names.hpp"
#include "spec/yaml.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

// One entry of a download. A student may have several.
struct Piece {
  std::string student;
  Identity identity;
  std::string name;    // as the student called it
  bool typed = false;  // text or a link, entered in the browser
};

// <name>[_LATE]_<user id>_<attachment id>_<file>, or [LATE_]anon_<id>_<attachment id>_<file>
std::optional<Piece> canvas_piece(const std::string& name) {
  static const std::regex kNamed(
      R"(([^A-Z]*?)(_LATE|_late)?_([1-9]\d*)_(?:[1-9]\d*_(.+)|(?:text|link)\.html))");
  static const std::regex kAnonymous(
      R"((LATE_)?(anon)_([A-Za-z0-9]+)_(?:[1-9]\d*_(.+)|(?:text|link)\.html))");
  std::smatch parts;
  const bool anonymous = std::regex_match(name, parts, kAnonymous);
  if (!anonymous && !std::regex_match(name, parts, kNamed)) return std::nullopt;
  Identity identity;
  identity.platform = "canvas";
  identity.name = parts[anonymous ? 2 : 1];
  identity.marked_late = parts[anonymous ? 1 : 2].matched;
  identity.file_prefix = parts[4].matched ? name.substr(0, parts.position(4)) : "";
  return Piece{parts[3], identity, parts[4], !parts[4].matched};
}

// <Full Name>_<participant id>_assignsubmission_<kind>[_[<file>]]
std::optional<Piece> moodle_piece(const std::string& name) {
  static const std::regex kForm(R"((.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?)");
  std::smatch parts;
  if (!std::regex_match(name, parts, kForm)) return std::nullopt;
  Identity identity;
  identity.platform = "moodle";
  identity.name = parts[1];
  identity.file_prefix = name.substr(0, parts.position(3)) + "file_";
  return Piece{parts[2], identity, parts[4], parts[3] != "file"};
}

// Names such as hw_1_2_ada.zip and hw_1_2_ben.zip fit Canvas's form too, but in Canvas each archive has its
// own number and each user one name.
bool could_be_canvas(const std::map<fs::path, Piece>& pieces) {
  std::set<std::string> archives;
  std::map<std::string, std::string> names;
  for (const auto& [entry, piece] : pieces) {
    if (fs::is_directory(entry) ||
        (is_archive(piece.name) && !archives.insert(piece.identity.file_prefix).second))
      return false;
    if (names.emplace(piece.student, piece.identity.name).first->second != piece.identity.name) return false;
  }
  return true;
}

std::vector<HandIn> take_pieces(std::vector<fs::path>& entries,
                                std::optional<Piece> (*parse)(const std::string&)) {
  std::map<fs::path, Piece> pieces;
  for (const fs::path& entry : entries) {
    if (std::optional<Piece> piece = parse(entry.filename())) pieces.emplace(entry, std::move(*piece));
  }
  if (parse == canvas_piece && (2 * pieces.size() < entries.size() || !could_be_canvas(pieces))) return {};
  std::erase_if(entries, [&](const fs::path& entry) { return pieces.contains(entry); });

  std::map<std::string, HandIn> by_student;
  for (const auto& [entry, piece] : pieces) {
    HandIn& hand_in = by_student[piece.student];
    hand_in.student = piece.student;
    if (hand_in.parts.empty()) {
      hand_in.identity = piece.identity;
      hand_in.problem = piece.typed ? "text or a link was handed in, and no file" : "";
    }
    if (!piece.typed) hand_in.parts.push_back({piece.name, entry});
  }
  std::vector<HandIn> hand_ins;
  hand_ins.reserve(by_student.size());
  for (auto& [student, hand_in] : by_student) hand_ins.push_back(std::move(hand_in));
  return hand_ins;
}

// Results and earlier attempts can be a thousand times the rest, and an export may have a stray "..." line.
std::string without_bulk(const std::string& yaml) {
  std::string kept;
  std::size_t skipping_below = std::string::npos;
  for (const std::string_view line : split(yaml, '\n')) {
    const std::size_t indent = line.find_first_not_of(" \r");
    const std::string_view text = trimmed(line);
    const bool inside = indent > skipping_below || (indent == skipping_below && text.starts_with('-'));
    if (!inside && text != "...") {
      const bool bulk = text.starts_with(":results:") || text.starts_with(":history:");
      skipping_below = bulk ? indent : std::string::npos;
      if (!bulk) kept += line;
    }
    kept += '\n';
  }
  return kept;
}

std::string text_at(const Setting& map, const std::string& key) {
  const std::vector<Setting> values = map.items_at(key);
  return values.empty() ? "" : std::string(trimmed(values.front().text()));
}

// Each member of a group gets a hand-in with the group's files.
std::vector<HandIn> take_gradescope(std::vector<fs::path>& entries) {
  const auto index = std::ranges::find(entries, fs::path(kGradescopeIndex), &fs::path::filename);
  if (index == entries.end()) return {};
  std::set<fs::path> taken{*index};
  std::vector<HandIn> hand_ins;
  for (const Setting& record : Setting::parse(kGradescopeIndex, without_bulk(read_file(*index))).entries()) {
    const fs::path folder = index->parent_path() / record.key();
    const bool present = std::ranges::binary_search(entries, folder);
    for (const Setting& person : record.items_at(":submitters")) {
      HandIn& hand_in = hand_ins.emplace_back();
      hand_in.identity.platform = "gradescope";
      hand_in.identity.name = text_at(person, ":name");
      hand_in.identity.email = text_at(person, ":email");
      hand_in.identity.submitted_at = text_at(record, ":created_at");
      for (const std::string& id : {record.key(), hand_in.identity.email, text_at(person, ":sid")}) {
        if (!id.empty()) hand_in.student = id;
      }
      if (present) hand_in.parts = {{"", folder}};
      if (!present) hand_in.problem = fmt::format("the export lists {}, but does not hold it", record.key());
      taken.insert(folder);
    }
  }
  std::erase_if(entries, [&](const fs::path& entry) { return taken.contains(entry); });
  return hand_ins;
}

}  // namespace

bool is_moodle_entry(const std::string& name) { return moodle_piece(name).has_value(); }

std::vector<HandIn> take_platform_hand_ins(std::vector<fs::path>& entries) {
  std::vector<HandIn> hand_ins = take_gradescope(entries);
  if (hand_ins.empty()) hand_ins = take_pieces(entries, moodle_piece);
  if (hand_ins.empty()) hand_ins = take_pieces(entries, canvas_piece);
  return hand_ins;
}

}  // namespace ridgeline
