#include "handout/contents.hpp"

#include <algorithm>
#include <regex>

#include "engine/bindings.hpp"
#include "support/blanks.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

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

// Of the check with this id, or else of all the checks of this function or file.
std::optional<Points> points_of(const std::string& name, const std::vector<Check>& checks) {
  std::optional<Points> points;
  for (const Check& check : checks) {
    if (name == check.id) return check.points;
    if (name == check.function.name || name == check.file) points = points.value_or(0) + check.points;
  }
  return points;
}

// With each @points(NAME)@ filled in, so that the text cannot disagree with the checks.
std::string task_of(const Assignment& assignment) {
  static const std::regex kBlank(R"(@points\(([^)]*)\)@)");
  const std::string& task = assignment.handout;
  const auto points_for = [&](const std::smatch& found) {
    const std::string name = found[1];
    if (const std::optional<Points> points = points_of(name, assignment.checks)) return show_points(*points);
    throw InputError(
        fmt::format("{}:{}: '{}' has no check, so it has no points. Correct it, or take it out of the text.",
                    std::ranges::find(assignment.ingredients, "handout", &Ingredient::key)->path.string(),
                    line_at(task, found[0].first - task.begin()), name));
  };
  return std::string(trimmed(with_each_replaced(task, kBlank, points_for)));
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

}  // namespace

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

Assignment assignment_of(const Briefing& briefing) {
  Assignment assignment;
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
  return assignment;
}

Files handout_files(const Assignment& assignment, const Key& key) {
  const Header& header = assignment.header;
  const Blanks values{{"NAME", assignment.name},
                      {"TASK", task_of(assignment)},
                      {"HEADER", header.file},
                      {"NAMESPACE", header.space},
                      {"FILES", "`src/" + joined(assignment.files, "`, `src/") + "`"},
                      {"FIRST_CHECK", assignment.checks.front().id},
                      {"STAND_INS", stand_ins(header)}};
  Files files = filled_folder("skeleton", values);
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
  Assignment assignment = assignment_of(briefing);
  assignment.folder = folder;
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
