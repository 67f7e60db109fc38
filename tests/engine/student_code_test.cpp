// What comes of each way in which students' code is unusual or broken.
#include "harness/matchers.hpp"
#include "harness/submissions.hpp"

namespace ridgeline::testing {
namespace {

// rms_error alone must lose its points.
CheckResult only_loss(const Files& submission, const std::string& status) {
  const Result result = graded(submission);
  EXPECT_THAT(not_passed(result), ElementsAre("rms_error: " + status));
  return check_of(result, "rms_error");
}

void expect_crash(const std::string& statements, const std::string& reason,
                  const std::string& declarations = "") {
  EXPECT_THAT(only_loss(with_code(statements, declarations), "crashed").message,
              AllOf(StartsWith("crashed at closed_form.cpp:14"), HasSubstr(reason)))
      << statements;
}

TEST(StudentCode, ALoopTimesOutAtItsLine) {
  EXPECT_THAT(only_loss(with_code("for (;;) {}"), "timed_out").message, HasSubstr("at closed_form.cpp:14"));
  only_loss(with_code("for (int n; !(std::cin >> n);) std::cin.clear();"), "timed_out");
}

TEST(StudentCode, WhatIsSlowOnlyForWantOfOptimisationIsNotTimedOut) {
  EXPECT_THAT(not_passed(graded(with_code("int one = 1; if (!__builtin_constant_p(one)) for (;;) {}"))),
              IsEmpty());
}

// Each call is within its limit, and together they are over what the first try waits for.
TEST(StudentCode, WhatIsSlowOnEveryBuildHasItsWholeLimit) {
  EXPECT_THAT(not_passed(graded(
                  with_code("for (const auto start = clock(); clock() - start < 0.9 * CLOCKS_PER_SEC;) {}"))),
              IsEmpty());
}

TEST(StudentCode, ACrashThatOnlyTheSecondTryReachesIsNamed) {
  only_loss(with_code("int one = 1; if (!__builtin_constant_p(one)) for (;;) {} abort();"), "crashed");
}

TEST(StudentCode, SleepingTimesOut) {
  EXPECT_THAT(only_loss(with_code("sleep(1000);", "#include <unistd.h>"), "timed_out").message,
              HasSubstr("slept"));
}

TEST(StudentCode, DisarmingTheClockDoesNotHelp) {
  only_loss(
      with_code("signal(SIGVTALRM, SIG_IGN); signal(SIGXCPU, SIG_IGN); for (volatile int i = 0;;) i = 0;"),
      "timed_out");
}

TEST(StudentCode, EndlessAllocationAndRecursionAreNamed) {
  only_loss(with_code("for (std::vector<Matrix> all;;) all.push_back(Matrix::Zero(900, 900));"),
            "out_of_memory");
  EXPECT_THAT(only_loss(with_code("if (y.size() > 0) return 1 + rms_error(X, y, theta);"), "crashed").message,
              HasSubstr("closed_form.cpp:14, in rms_error\nThe stack overflowed."));
  const Result huge_global = graded(with_code("table[y.size()] = 1;", "double table[200000000];"));
  EXPECT_EQ(check_of(huge_global, "rms_error").status, CheckStatus::OutOfMemory);
  EXPECT_EQ(huge_global.score(), 50 * kOnePoint);
}

TEST(StudentCode, ACrashHasItsLineAndAPlainReason) {
  expect_crash("Vector v = X * y;", "the left side's columns must equal the right side's rows");
  expect_crash("Vector v = y + theta;", "their sizes differ");
  expect_crash("double d = y(y.size());", "outside the vector");
  expect_crash("double d = X(0, X.cols());", "outside the matrix");
  expect_crash("Vector v = y.head(999);", "reaches outside");
  expect_crash("Matrix m = (X * 2).inverse();", "square");
  expect_crash("std::vector<double> v; v[0] = 1;", "past the end");
  expect_crash("*static_cast<volatile int*>(nullptr) = 1;", "memory that is not its own");
  expect_crash("throw std::runtime_error(\"oops\");", "nothing caught: oops");
  expect_crash("std::abort();", "aborted");
  expect_crash("std::exit(0);", "exit()");
  EXPECT_EQ(only_loss(with_code("_Exit(0);"), "crashed").score, 0);
}

TEST(StudentCode, TheSignsOfCommonCppMistakesAreNamed) {
  EXPECT_THAT(mistakes_of(only_loss(with_code("return y(-1);"), "crashed")),
              ElementsAre("index-out-of-range"));
  EXPECT_THAT(
      mistakes_of(only_loss(with_edit("closed_form.cpp", "return std::sqrt", "std::sqrt"), "crashed")),
      ElementsAre("no-return"));
  EXPECT_THAT(mistakes_of(only_loss(with_code("return Vector(3).norm();"), "failed")),
              ElementsAre("uninitialised"));
}

TEST(StudentCode, ACrashBeforeMainCostsOnlyItsFile) {
  const Result result = graded(
      with_edit("descent.cpp", "namespace ridge {", "namespace ridge { double g = Vector::Zero(1)(5);"));
  EXPECT_EQ(result.score(), 50 * kOnePoint);
  EXPECT_THAT(check_of(result, "penalized_cost").message,
              HasSubstr("descent.cpp:5, while setting up a global"));
}

TEST(StudentCode, MuchPrintingCostsNothing) {
  const Workspace here;
  EXPECT_THAT(
      not_passed(graded(
          here, with_code("for (int i = 0; i < 500000; ++i) std::cout << std::string(99, 'x') << '\\n';"))),
      IsEmpty());
  EXPECT_LT(here.read("out/results/s.json").size(), 5000U);
}

TEST(StudentCode, MuchPrintingHidesNeitherItsStartNorACrash) {
  const CheckResult check = only_loss(
      with_code(
          R"(for (int i = 0; i < 50000; ++i) (i % 2 ? std::cerr : std::cout) << i << std::endl; if (std::cout && std::cerr) return y(-1);)"),
      "crashed");
  EXPECT_THAT(check.printed, StartsWith("0\n1\n2\n"));
  EXPECT_THAT(check.message, HasSubstr("An index is outside the vector."));
}

TEST(StudentCode, WhatItPrintsStaysText) {
  const Workspace here;
  const Result result = graded(
      here, with_code(R"(std::cout << "<script>::error::{\"score\":100}\xFF\xC2" << '\0' << "\033[2J\n";
      for (int i = 0; i < 9000; ++i) std::cout << "θ"; return 0.5;)"));
  EXPECT_EQ(result.score(), 94 * kOnePoint);
  EXPECT_THAT(check_of(result, "rms_error").printed, HasSubstr(R"(\xFF\xC2\x00\x1B[2J)"));
  EXPECT_THAT(here.ridgeline({"check", "class/s", "--assignment", "ridge"}).out, Not(HasSubstr("\033")));
}

TEST(StudentCode, AHugeOrForgedReplyIsNoPass) {
  const Result huge = graded(with_edit("closed_form.cpp", "return (X.transpose() * X).ldlt()",
                                       "return Vector::Zero(5000000); (X.transpose() * X).ldlt()"));
  EXPECT_THAT(not_passed(huge), ElementsAre("least_squares: failed"));
  only_loss(with_code(R"(write(4, "\1\xFF\xFF\xFF", 4);)", "#include <unistd.h>"), "crashed");
  only_loss(
      with_code("for (std::string s(65536, 'V');;) write(4, s.data(), s.size());", "#include <unistd.h>"),
      "failed");
}

TEST(StudentCode, ATableOfThePublicAnswersEarnsNothing) {
  // The public inputs are told by their first target, as a student could read them from `check`.
  const Workspace here;
  here.write_all("probe", with_code("std::printf(\"y(0) != %a && \", y(0)); return -1;"));
  const Finished probe = here.ridgeline({"check", "probe", "--assignment", "ridge", "--format", "json"});
  std::string not_public = check_of(result_from_json(probe.out), "rms_error").printed;
  std::erase(not_public, '\n');

  const CheckResult check =
      check_of(graded(here, with_code("if (" + not_public + "true) return 1;")), "rms_error");
  EXPECT_EQ(here.ridgeline({"check", "class/s", "--assignment", "ridge"}).status, 0);
  EXPECT_EQ(check.score, 0);
  EXPECT_THAT(check.message, StartsWith("wrong on the hidden case"));

  const std::string leak =
      R"(std::cout << "LEAK" << y; std::cerr << "LEAK"; throw std::runtime_error("LEAK");)";
  EXPECT_THAT(not_passed(graded(here, with_code("if (" + not_public + "true) {" + leak + "}"))),
              ElementsAre("rms_error: crashed"));
  EXPECT_THAT(here.read("out/results/s.json"),
              Not(::testing::AnyOf(HasSubstr("LEAK"), HasSubstr("\"line\""), HasSubstr("a-test-seed"))));
  EXPECT_THAT(here.read("out/staff/s.txt"), HasSubstr("LEAK"));
}

TEST(StudentCode, OwnMainsHelpersAndGlobalsAreGradedNormally) {
  const auto helpers = [](const std::string& n) {
    return "double scale = " + n + "; double f() { return " + n + "; } inline double g() { return " + n +
           "; } struct S { virtual double h() { return " + n +
           "; } }; int main() {}\n#include \"mine.hpp\"\n";
  };
  Files files =
      with_code("if (scale + f() + g() + (new S)->h() != 4 || from_other() != 8 || shared != 7) return -1;",
                helpers("1"));
  files["mine.hpp"] = "inline int shared = 0; double from_other();";
  files["other.cpp"] =
      helpers("2") + "double from_other() { shared = 7; return scale + f() + g() + (new S)->h(); }";
  files["scratch.cpp"] = "this does not compile";
  files["ridge.hpp"] = "#error mine";
  EXPECT_THAT(not_passed(graded(files)), IsEmpty());
}

TEST(StudentCode, ThreadsWork) {
  EXPECT_THAT(not_passed(graded(
                  with_code("if (std::async(std::launch::async, [] { return 1; }).get() != 1) return -1;"))),
              IsEmpty());
}

TEST(StudentCode, WhatOnlyGccBuildsGetsFullMarks) {
  EXPECT_THAT(not_passed(graded(
                  with_code("int n = y.size(); double a[n] = {0}; constexpr double r = std::sqrt(4.0);"))),
              IsEmpty());
}

TEST(StudentCode, ANameMayClashWithAHeaderThatWasNotIncluded) {
  EXPECT_THAT(not_passed(graded(with_code("regex = 1;", "using namespace std; int regex;"))), IsEmpty());
}

TEST(StudentCode, AWrongSignatureIsShownBesideTheRightOne) {
  const std::string wanted = "ridge.hpp wants, in namespace ridge: double rms_error(const Matrix& X,";
  EXPECT_THAT(only_loss(with_edit("closed_form.cpp", "rms_error(const Matrix& X", "rms_error(Matrix X"),
                        "compile_error")
                  .message,
              AllOf(HasSubstr("has: ridge::rms_error(MatrixXd, VectorXd const&"), HasSubstr(wanted)));
  Files outside =
      with_edit("closed_form.cpp", "double rms_error(", "} using namespace ridge; double rms_error(");
  outside["closed_form.cpp"] =
      edited(outside["closed_form.cpp"], "Vector least_squares", "namespace ridge { Vector least_squares");
  EXPECT_THAT(only_loss(outside, "compile_error").message,
              AllOf(HasSubstr("has: rms_error("), HasSubstr(wanted)));
}

TEST(StudentCode, AMissingPieceCostsOnlyWhatNeedsIt) {
  const Result result =
      graded(with_edit("descent.cpp", "Vector penalized_gradient(", "static Vector unused("));
  EXPECT_EQ(result.score(), 60 * kOnePoint);
  EXPECT_EQ(check_of(result, "penalized_gradient").status, CheckStatus::NotWritten);
  EXPECT_THAT(check_of(result, "gradient_descent.weights").message, StartsWith("needs penalized_gradient"));
  EXPECT_THAT(only_loss(with_code("helper(1);", "void helper(int);"), "compile_error").message,
              StartsWith("needs helper(int)"));
  EXPECT_EQ(graded({{"descent.cpp", example().at("descent.cpp")}}).score(), 50 * kOnePoint);
}

TEST(StudentCode, ACompileErrorIsAtTheStudentsLineWithNoTrace) {
  const Result result = graded(with_code("Eigen::VectorXf v = X * theta;"));
  EXPECT_EQ(result.score(), 50 * kOnePoint);
  EXPECT_EQ(
      check_of(result, "rms_error").message,
      "closed_form.cpp does not compile\nclosed_form.cpp:14: Eigen cannot mix number types, such as float "
      "and double.\n"
      "   14 | Eigen::VectorXf v = X * theta; return std::sqrt((X * theta - y).squaredNorm() / X.rows());");
}

TEST(StudentCode, ABlowUpIsACompileError) {
  for (const char* code :
       {"#include \"/dev/zero\"", "#include \"closed_form.cpp\"", R"x(asm(".data\n.zero 9000000000");)x",
        "template <int N> int f() { return f<N + 1>(); } int x = f<0>();",
        "constexpr int f() { for (int i = 0;; i = 1 - i) {} } constexpr int x = f();"}) {
    EXPECT_EQ(check_of(graded(with_code("", code)), "rms_error").status, CheckStatus::CompileError) << code;
  }
}

}  // namespace
}  // namespace ridgeline::testing
