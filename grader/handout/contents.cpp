#include "handout/contents.hpp"

#include <algorithm>
#include <regex>

#include "engine/bindings.hpp"
#include "handout/briefing.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

Files skeleton() {
  const fs::path folder = tools_folder() / "skeleton";
  Files files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = read_file(entry);
  }
  return files;
}

// A mistake that shows on no public case belongs to a hidden check, whose answer its hint may give away.
Key without_unused_mistakes(Key key) {
  std::vector<bool> used(key.mistakes.size());
  for (const KeyedCheck& keyed : key.checks) {
    for (const Imprint& imprint : keyed.imprints) {
      for (const std::uint32_t mistake : key.slips[imprint.slip].mistakes) used[mistake] = true;
    }
  }
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (!used[i]) key.mistakes[i] = {};
  }
  return key;
}

Briefing briefing_of(const Assignment& assignment, const Key& key) {
  Briefing briefing{without_unused_mistakes(key),
                    assignment.title,
                    {assignment.header.file, assignment.header.text},
                    {},
                    encode(assignment.plots)};
  for (const std::string& file : assignment.files)
    briefing.starter.push_back({file, assignment.starter.at(file)});
  return briefing;
}

std::string stand_ins(const Header& header) {
  static const std::regex kDefaultArgument(R"(=[^,)]*)");
  std::vector<std::string> definitions;
  definitions.reserve(header.functions.size());
  for (const Signature& function : header.functions) {
    definitions.push_back(fmt::format("{} {{ ridgeline::missing(\"{}\"); }}",
                                      std::regex_replace(function.declaration, kDefaultArgument, ""),
                                      function.name));
  }
  return joined(definitions, "\n");
}

// In one pass, so that an instructor's text that holds such a name stays as it is.
std::string filled(const std::string& pattern, const std::map<std::string, std::string>& values) {
  static const std::regex kPlaceholder("@([A-Z_]+)@");
  std::string text;
  auto rest = pattern.begin();
  for (std::smatch found; std::regex_search(rest, pattern.end(), found, kPlaceholder); rest = found[0].second)
    text += found.prefix().str() + values.at(found[1]);
  return text.append(rest, pattern.end());
}

}  // namespace

Files handout_files(const Assignment& assignment, const Key& key) {
  const Header& header = assignment.header;
  const std::map<std::string, std::string> values{
      {"NAME", assignment.name},
      {"TASK", std::string(trimmed(assignment.handout))},
      {"HEADER", header.file},
      {"NAMESPACE", header.space},
      {"FILES", "`src/" + joined(assignment.files, "`, `src/") + "`"},
      {"FIRST_CHECK", assignment.checks.front().id},
      {"STAND_INS", stand_ins(header)}};
  Files files;
  for (const auto& [path, text] : skeleton()) {
    if (path.ends_with(".in")) {
      files[fs::path(path).replace_extension()] = filled(text, values);
    } else {
      files[path] = text;
    }
  }
  for (const auto& [name, text] : assignment.starter) {
    if (name != header.file) files[fs::path(kStudentFolder) / name] = text;
  }
  files["include/" + header.file] = header.text;
  files[".ridgeline/header.txt"] = header.text;
  files[".ridgeline/bindings.cpp"] = function_bindings(header).at(kBindingsFile);
  files[kBriefingFile] = briefing_to_text(briefing_of(assignment, key));
  return files;
}

std::optional<Handout> read_handout(const fs::path& folder) try {
  const std::optional<std::string> text = read_file_if_present(folder / kBriefingFile);
  if (!text) return std::nullopt;
  Briefing briefing = briefing_from_text(*text);
  Assignment assignment;
  assignment.folder = folder;
  assignment.name = briefing.key.assignment;
  assignment.title = briefing.title;
  const fs::path header = briefing.header.name;
  assignment.header = parse_header(header, briefing.header.text, header.stem());
  for (const SourceFile& file : briefing.starter) {
    assignment.files.push_back(file.name);
    assignment.starter[file.name] = file.text;
  }
  for (const KeyedCheck& keyed : briefing.key.checks) assignment.checks.push_back(keyed.check);
  assignment.plots = decode<std::vector<Plot>>(briefing.plots);
  assignment.hash = hash_of(briefing);
  return Handout{folder, std::move(assignment), std::move(briefing.key)};
} catch (const DecodeError& error) {
  throw InputError(
      fmt::format("cannot read {}: {}. Restore it from the course's repository. If it is unchanged, another "
                  "version of Ridgeline wrote it: run 'cmake -P check.cmake' instead.",
                  (folder / kBriefingFile).string(), error.what()));
}

std::optional<Handout> handout_around(const fs::path& path) {
  for (fs::path folder = fs::canonical(path);; folder = folder.parent_path()) {
    if (std::optional<Handout> handout = read_handout(folder)) return handout;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

}  // namespace ridgeline
