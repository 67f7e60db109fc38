#include "spec/assignment.hpp"

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

// Loads a copy of ridge with one edit, and expects a message that starts with that file and the edit's line.
void expect_complaint(const std::string& file, const std::string& from, const std::string& to,
                      const std::string& message) {
  const Workspace here;
  Files files = files_in(source_root() / "assignments/ridge");
  const std::string& text = files.at(file);
  const int line = line_at(text, text.find(from));
  files[file] = edited(text, from, to);
  here.write_all("a", files);
  EXPECT_THAT([&] { load_assignment(here.path("a")); },
              ThrowsMessage<InputError>(
                  AllOf(HasSubstr(file + ":" + std::to_string(line) + ": "), HasSubstr(message))));
}

TEST(Assignment, EveryBundledOneHasAHundredPoints) {
  EXPECT_THAT(bundled_assignments(), ElementsAre("logistic", "overfitting", "ridge", "sparsity"));
  for (const std::string& name : bundled_assignments()) {
    const Assignment assignment = load_assignment(name);
    Points total = 0;
    for (const Check& check : assignment.checks) total += check.points;
    EXPECT_EQ(total, 100 * kOnePoint) << name;
    EXPECT_GE(assignment.styles.size(), 3U) << name;
  }
}

TEST(Assignment, ABadSettingGetsItsFileLineValueAndFix) {
  const std::string yaml = "assignment.yaml";
  expect_complaint(yaml, "limits:", "limts:", "'limts' is not a known key. Did you mean 'limits'?");
  expect_complaint(yaml, "points: 14", "points: many", "'points' is 'many'. Write a number");
  expect_complaint(yaml, "points: 14", "points: -1", "'points' is '-1'");
  expect_complaint(yaml, "points: 14", "points: 0.0001", "at most three decimals");
  expect_complaint(yaml, "points: 14, ", "", "'points' is missing");
  expect_complaint(yaml, "points: 14", "points: 14, points: 1", "'points' is given twice");
  expect_complaint(yaml, "id: rms_error", "id: rms_eror",
                   "no function 'rms_eror'. Did you mean 'rms_error'?");
  expect_complaint(yaml, "id: least_squares", "id: rms_error", "already a check 'rms_error'");
  expect_complaint(yaml, "field: theta", "field: thetas", "Did you mean 'theta'?");
  expect_complaint(yaml, "compare: history", "compare: nearly", "Use one of: close, exact");
  expect_complaint(yaml, "cases: cases.cpp", "cases: case.cpp", "'case.cpp', but there is no such file");
  expect_complaint(yaml, "format: 1", "format: 2", "reads format 1");
  expect_complaint(yaml, "title: Ridge regression", "title: Ridge: regression", "this is not YAML");
  expect_complaint(yaml, "title: Ridge regression", "title: Homework #3", "'title' is only 'Homework'");
  expect_complaint(yaml, "points: 14", "points: 7,5", "a comma ends a value");
}

TEST(Assignment, ABadHeaderOrMistakeGetsItsFileAndLine) {
  expect_complaint("ridge.hpp", "int degree);", "std::string degree);",
                   "'degree' has the type 'std::string'");
  expect_complaint("ridge.hpp", "const Vector& x, int", "Vector& x, int", "'x' has the type 'Vector&'");
  expect_complaint("descent_mistakes.yaml",
                   "y).squaredNorm()\":", "y).gone()\":", "the reference does not hold");
  expect_complaint("descent_mistakes.yaml",
                   "\"(X * theta - y).squaredNorm()\":", "\"theta\":", "times in the reference");
}

TEST(Assignment, IsTheSameWithAnyLineEnds) {
  const fs::path original = source_root() / "examples/kmeans";
  for (const char* line_end : {"\r\n", "\r"}) {
    const Workspace here;
    Files files = files_in(original);
    for (const char* name : {"assignment.yaml", "mistakes.yaml", "kmeans.hpp"})
      replace_all(files.at(name), "\n", line_end);
    here.write_all("", files);
    EXPECT_EQ(load_assignment(here.path()).variants.size(), load_assignment(original).variants.size());
  }
}

TEST(Assignment, AnEditOfSeveralLinesAppliesToAReferenceSavedOnWindows) {
  const Workspace here;
  here.write_all("a", files_in(source_root() / "grader/authoring/template"));
  std::string reference = here.read("a/reference/statistics.cpp");
  const std::string start = reference.substr(0, reference.find("namespace"));
  replace_all(reference, "\n", "\r\n");
  here.write("a/reference/statistics.cpp", reference);
  here.write("a/reference/build/CMakeCache.txt", "");
  std::string quoted = start;
  replace_all(quoted, "\n", "\\n");
  replace_all(quoted, "\"", "\\\"");
  here.write("a/mistakes.yaml", "- {id: m, function: mean, hint: H., variants: [\"" + quoted + R"(": ""]})");
  const Assignment assignment = load_assignment(here.path("a"));
  EXPECT_THAT(assignment.variants.at(0).edits.at(0).from, AllOf(start, HasSubstr("\n")));
  EXPECT_EQ(assignment.styles.size(), 1U);
}

TEST(Header, TakesTheWaysInWhichPeopleWriteOne) {
  const Header header = parse_header("h.hpp", R"(
    using Eigen::VectorXd;
    typedef Eigen::MatrixXd Mat;
    namespace h {
    using namespace std;
    namespace detail { constexpr char k = '}'; }
    struct Span { int from = 0, to = 1; int size() const { return to - from; } vector<double> ends; };
    auto f(const VectorXd& x, Mat X, double tolerance = pow(10, -3)) noexcept -> Span;
    })",
                                     "h");
  ASSERT_EQ(header.functions.size(), 1U);
  EXPECT_THAT(header.functions[0].parameters.names, ElementsAre("x", "X", "tolerance"));
  EXPECT_THAT(header.functions[0].result.names, ElementsAre("from", "to", "ends"));
}

TEST(Header, ATypingErrorIsBlamedOnItsOwnLine) {
  expect_complaint("ridge.hpp", "int degree);", "int degree)", "Put a ';' after it");
  EXPECT_THAT([] { parse_header("h.hpp", "namespace h {\nstruct S { int a; }\nS f(); }", "h"); },
              ThrowsMessage<InputError>(HasSubstr("h.hpp:2: the struct must end here")));
  expect_complaint("ridge.hpp", "const Vector& x, int", "const Vector&, int", "needs a name");
  EXPECT_THAT([] { parse_header("h.hpp", "namespace h {\nusing V = Eigen::VectorXD;\nV f(); }", "h"); },
              ThrowsMessage<InputError>(HasSubstr("Line 2 makes V mean 'Eigen::VectorXD'")));
}

TEST(Header, GivesNamesAndTypesAndPassesOverTheRest) {
  const Header header = parse_header("h.hpp", R"(
    namespace h {
    using Row = std::vector<int>;  // a comment; with { signs
    inline constexpr double kPi = 3.14;
    inline double twice(double x) { if (x > 0) { return 2 * x; } return 0; }
    enum class Mood : int { Low, High };
    struct Pair { Mood mood = Mood::Low; Row row{}; };
    [[nodiscard]] Pair make(const Eigen::MatrixXd& X, /* rarely */ bool flag = false);
    Mood ask();
    })",
                                     "h");
  ASSERT_EQ(header.functions.size(), 2U);
  const Signature& make = header.functions[0];
  EXPECT_THAT(make.parameters.names, ElementsAre("X", "flag"));
  EXPECT_EQ(make.parameters.fields[0].kind, Kind::Matrix);
  EXPECT_THAT(make.result.names, ElementsAre("mood", "row"));
  EXPECT_THAT(make.result.fields[0].names, ElementsAre("Low", "High"));
  EXPECT_EQ(make.result.fields[1].kind, Kind::List);
  EXPECT_EQ(header.functions[1].declaration, "Mood ask()");
}

}  // namespace
}  // namespace ridgeline::testing
