#include "handout/leaks.hpp"

#include <algorithm>
#include <cctype>

#include "judge/judge.hpp"
#include "judge/text.hpp"
#include "support/errors.hpp"
#include "support/home.hpp"
#include "support/parallel.hpp"
#include "values/codec.hpp"

namespace ridgeline {
namespace {

// Text that must appear nowhere → what it is.
using Secrets = std::map<std::string, std::string>;

// Without spaces or slashes, so that code is found however it is laid out, and when it is commented out.
std::string squeezed(std::string text) {
  std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0 || c == '/'; });
  return text;
}

// Just past the bracket that closes the one at `open`.
std::size_t past_closing(std::string_view code, std::size_t open, char closing) {
  std::size_t at = open + 1;
  for (int depth = 1; depth > 0 && at < code.size(); ++at) {
    if (code[at] == code[open]) ++depth;
    if (code[at] == closing) --depth;
  }
  return at;
}

void add_bodies(const Header& header, const Files& solution, const std::string& whose, Secrets& secrets) {
  constexpr std::size_t kTellsNothing = 20;  // "return x;" may stand anywhere
  for (const auto& [file, text] : solution) {
    const std::string code = squeezed(text);
    for (const Signature& function : header.functions) {
      const std::string start = function.name + "(";
      for (std::size_t at = code.find(start); at != std::string::npos; at = code.find(start, at + 1)) {
        const std::size_t open = past_closing(code, at + function.name.size(), ')');
        if (open == code.size() || code[open] != '{') continue;
        const std::string body = code.substr(open + 1, past_closing(code, open, '}') - open - 2);
        if (body.size() > kTellsNothing) secrets.emplace(body, fmt::format("{} of {}", function.name, whose));
      }
    }
  }
}

Secrets secret_code(const Assignment& assignment) {
  Secrets secrets;
  add_bodies(assignment.header, assignment.reference, "the reference", secrets);
  for (const auto& [name, style] : assignment.styles)
    add_bodies(assignment.header, style, "the style " + name, secrets);
  for (const Variant& variant : assignment.variants)
    add_bodies(assignment.header, sources_of(assignment, variant.edits), "the mistake " + variant.name,
               secrets);
  for (const auto& [name, text] : assignment.cases) secrets.emplace(squeezed(text), "the text of " + name);
  return secrets;
}

std::vector<std::string> private_paths(const Assignment& assignment, const fs::path& folder) {
  std::vector<fs::path> paths = assignment.secrets;
  paths.insert(paths.end(), {assignment.folder, folder, tools_folder(), course_folder()});
  std::vector<std::string> texts;
  for (const fs::path& path : paths) {
    const fs::path whole = fs::weakly_canonical(fs::absolute(path));
    // One such as /src says nothing of the machine, and is part of many a relative path.
    if (whole.relative_path().has_parent_path()) texts.push_back(whole);
  }
  return texts;
}

[[noreturn]] void refuse(std::string_view holder, const std::string& file, const std::string& what) {
  throw InputError(
      fmt::format("the {}'s {} would hold {}. Take it out of the assignment's text, header, starter and "
                  "hints. Nothing was written.",
                  holder, file, what));
}

void require_outside(const std::vector<fs::path>& secrets, const fs::path& folder) {
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder));
  for (const fs::path& secret : secrets) {
    const fs::path way = fs::weakly_canonical(secret).lexically_relative(whole);
    if (way.empty() || *way.begin() == "..") continue;
    throw InputError(
        fmt::format("{} holds {}, which students must not see. Give the handout a folder of its own.",
                    folder.string(), way.string()));
  }
}

}  // namespace

void require_unsolved_starter(Engine& engine, const Key& key) {
  const Result result = judge(key, engine.run(engine.assignment().starter, Trial(key), available_cores()));
  for (const CheckResult& check : result.checks) {
    const bool withdrawn = std::ranges::find(engine.assignment().checks, check.id, &Check::id)->withdrawn;
    if (check.score == 0 || withdrawn) continue;
    throw InputError(fmt::format(
        "the starter earns points on {}. Take that solution out of it. Nothing was written.", check.id));
  }
}

void require_no_solution(const Assignment& assignment, const std::vector<SourceFile>& files,
                         std::string_view holder) {
  const Secrets secrets = secret_code(assignment);
  for (const SourceFile& file : files) {
    const std::string code = squeezed(file.text);
    for (const auto& [secret, what] : secrets) {
      if (contains(code, secret)) refuse(holder, file.name, what);
    }
  }
}

void require_no_leak(const Assignment& assignment, const Files& files, const fs::path& folder) {
  require_outside(assignment.secrets, folder);
  const Briefing briefing = briefing_from_text(files.at(kBriefingFile));
  for (const KeyedCheck& keyed : briefing.key.checks) {
    if (keyed.public_count() < keyed.cases.size())
      throw GraderError(fmt::format("the public key holds a hidden case of {}", keyed.check.id));
  }
  // The key comes last, so that what it repeats is blamed on the file that the instructor can mend.
  std::vector<SourceFile> readable;
  for (const auto& [name, text] : files) {
    if (name != kBriefingFile) readable.insert(readable.begin(), {name, text});
  }
  readable.push_back({kBriefingFile, encode(briefing)});
  require_no_solution(assignment, readable, "handout");
  const std::vector<std::string> paths = private_paths(assignment, folder);
  for (const SourceFile& file : readable) {
    for (const std::string& path : paths) {
      if (contains(file.text, path)) refuse("handout", file.name, "the path " + path);
    }
  }
}

}  // namespace ridgeline
