#include "harness/submissions.hpp"

#include <algorithm>
#include <stdexcept>

namespace ridgeline::testing {

Files example(const std::string& name) { return files_in(source_root() / "examples/class" / name); }

Files with_edit(const std::string& file, const std::string& from, const std::string& to) {
  Files files = example();
  files[file] = edited(files.at(file), from, to);
  return files;
}

Files with_code(const std::string& statements, const std::string& declarations) {
  Files files = with_edit("closed_form.cpp", "  return std::sqrt(", statements + " return std::sqrt(");
  if (!declarations.empty()) files["closed_form.cpp"].insert(0, declarations + "\n#line 1\n");
  return files;
}

Finished grade_class(const Workspace& here, const Words& options, const Words& environment) {
  Words arguments{"grade", "ridge", "class", "--out", "out", "--seed", "a-test-seed"};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return here.ridgeline(arguments, environment);
}

Result stored_result(const Workspace& here, const std::string& student, const std::string& out) {
  return result_from_json(here.read(out + "/results/" + student + ".json"));
}

Result graded(const Workspace& here, const Files& submission, const Words& environment) {
  here.write_all("class/s", submission);
  const Finished finished = grade_class(here, {}, environment);
  if (finished.status != 0) throw std::runtime_error("grade failed: " + finished.out + finished.err);
  return stored_result(here, "s");
}

CheckResult check_of(const Result& result, const std::string& id) {
  const auto found = std::ranges::find(result.checks, id, &CheckResult::id);
  if (found == result.checks.end()) throw std::runtime_error("no check " + id + ": " + result.message);
  return *found;
}

Words not_passed(const Result& result) {
  if (result.status != Status::Graded) return {result.message};
  Words words;
  for (const CheckResult& check : result.checks) {
    if (check.status != CheckStatus::Passed)
      words.push_back(check.id + ": " + std::string(name_of(check.status)));
  }
  return words;
}

Words mistakes_of(const CheckResult& check) {
  Words ids;
  for (const NamedMistake& mistake : check.mistakes) ids.push_back(mistake.id);
  return ids;
}

}  // namespace ridgeline::testing
