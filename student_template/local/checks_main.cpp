// checks [GoogleTest's options]      the tests, as ctest and IDEs run them
// checks report RUNNER               every check with its hint, then the score; also writes build/reports/
// checks score                       the score alone, for the end of a ctest run
// checks prepare RUNNER EXTENSION    the build's step before linking
#include <gtest/gtest.h>

#include <iostream>

#include "judge/text.hpp"
#include "judge/transcript.hpp"
#include "local/annotations.hpp"
#include "local/tests.hpp"
#include "report/markdown.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace ridgeline {
namespace {

std::string score_line(const Result& result) {
  return result.assignment + ": " + show_points(result.score()) + " / " + show_points(result.max_score()) +
         " on the public cases\n";
}

int report(Session& session) {
  const Project& project = session.project();
  const Key& key = project.briefing.key;
  std::cout << "Checking";
  for (std::size_t c = 0; c < key.checks.size(); ++c) {
    std::cout << '.' << std::flush;
    session.run(c);
  }
  const Result result = session.result();
  // The score goes last, where a long list of failures cannot push it off the screen.
  const std::string text = transcript(result, false);
  std::cout << text.substr(text.find('\n')) << '\n' << score_line(result) << std::flush;

  const fs::path reports = project.build / "reports";
  write_bytes(reports / "summary.md", result_to_markdown(result));
  write_bytes(reports / "annotations.txt", annotations(session.build(), key, result));
  std::string program = "checks";
  std::string output = "--gtest_output=xml:" + (reports / "junit.xml").string();
  std::string filter = "--gtest_filter=*";
  std::vector<char*> words{program.data(), output.data(), filter.data(), nullptr};
  int count = 3;
  testing::InitGoogleTest(&count, words.data());
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  return RUN_ALL_TESTS();
}

int run(int count, char** arguments) {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  const std::string command = words.empty() ? "" : words[0];
  const Project project = open_project(arguments[0]);
  if (command == "prepare" && words.size() == 3) {
    prepare(project, words[1], words[2]);
    return 0;
  }
  const bool partial = command == "report" && words.back() == "partial_runner";
  Session session(project, partial ? "partial_runner" : "runner");
  if (command == "score") {
    std::cout << '\n' << score_line(session.result());
    return 0;
  }
  register_tests(session);
  if (command == "report") return report(session);
  testing::InitGoogleTest(&count, arguments);
  return RUN_ALL_TESTS();
}

}  // namespace
}  // namespace ridgeline

int main(int count, char** arguments) {
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
#endif
  try {
    return ridgeline::run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << ridgeline::printable(error.what()) << '\n';
    return 2;
  }
}
