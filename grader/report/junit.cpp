#include "report/junit.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "judge/text.hpp"
#include "judge/transcript.hpp"
#include "report/markdown.hpp"

namespace ridgeline {
namespace {

void add_case(pugi::xml_node suite, const std::string& assignment, const CheckResult& check) {
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("classname") = assignment.c_str();
  test.append_attribute("name") = check.id.c_str();
  if (check.location) {
    test.append_attribute("file") = printable(check.location->file).c_str();
    test.append_attribute("line") = check.location->line;
  }
  // GitLab reads no properties, so the points stand in the text.
  pugi::xml_node detail = test.append_child(check.has_full_marks() ? "system-out" : "failure");
  detail.text() = printable(transcript(check, false)).c_str();
  if (check.has_full_marks()) return;
  detail.append_attribute("type") = std::string(name_of(check.status)).c_str();
  detail.append_attribute("message") = verdict_of(check).c_str();
}

}  // namespace

std::string result_to_junit(const Result& result) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = result.assignment.c_str();
  suite.append_attribute("tests") = result.checks.size();
  suite.append_attribute("failures") =
      std::ssize(result.checks) - std::ranges::count_if(result.checks, &CheckResult::has_full_marks);
  suite.append_attribute("errors") = 0;
  for (const CheckResult& check : result.checks) add_case(suite, result.assignment, check);
  std::ostringstream text;
  document.save(text, "  ");
  return std::move(text).str();
}

}  // namespace ridgeline
