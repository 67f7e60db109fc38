#include "engine/workshop.hpp"
#include "harness/matchers.hpp"
#include "harness/submissions.hpp"
#include "spec/assignment.hpp"
#include "support/home.hpp"

namespace ridgeline::testing {
namespace {

const Words kPlainGcc{"RIDGELINE_COMPILER=g++"};

void expect_the_same_verdicts(const std::string& assignment, const fs::path& folder) {
  const Workspace here;
  const Words check{"check", folder, "--assignment", assignment, "--format", "json"};
  const Result fast = result_from_json(here.ridgeline(check).out);
  const Result plain = result_from_json(here.ridgeline(check, kPlainGcc).out);
  EXPECT_EQ(not_passed(fast), not_passed(plain)) << folder;
  EXPECT_EQ(fast.score(), plain.score()) << folder;
}

TEST(FastPath, GivesTheVerdictsOfPlainGcc) {
  for (const char* name : {"penalizes-intercept", "crashes"})
    expect_the_same_verdicts("ridge", source_root() / "examples/class" / name);
  for (const std::string name : {"logistic", "overfitting"}) {
    expect_the_same_verdicts(name, source_root() / "tests/samples/tuning" / name / "array-expressions");
  }
}

// The sample prints what many expressions give, aliasing and lazy ones among them.
TEST(FastPath, EvaluatesExpressionsAsEigenDoes) {
  const std::string expressions = read_file(source_root() / "tests/samples/expressions.hpp");
  Files files = with_code("if (y.size() == 12) print_digests(); return -1;", "#include \"expressions.hpp\"");
  files["expressions.hpp"] = expressions;
  files["descent.cpp"] = R"(#include "expressions.hpp"
    void print_kernel_digests_elsewhere(const Eigen::MatrixXd& X, const Eigen::VectorXd& y) { print_kernel_digests(X, y); })";
  const auto printed = [&](const Words& environment) {
    return check_of(graded(Workspace(), files, environment), "rms_error").printed;
  };
  EXPECT_THAT(printed({}), AllOf(HasSubstr("end of digests"), ::testing::Eq(printed(kPlainGcc))));

  Workshop workshop(home() / "tests/cache");
  files["ridge.hpp"] = load_assignment("ridge").header.text;
  for (const char* file : {"closed_form.cpp", "descent.cpp"})
    EXPECT_EQ(workshop.compile(file, files).fast, !workshop.tools.clang.empty()) << file;
}

// In a mount namespace of the test's own, headers look as they would after an upgrade.
TEST(FastPath, OutlastsAChangeToTheSystemsHeaders) {
  const Workspace here;
  if (here.run({"unshare", "--mount", "true"}).status != 0 || load_toolchain().clang.empty())
    GTEST_SKIP() << "needs root and clang";
  const Finished run = here.run({"unshare", "--mount", "bash", "-ec", R"(
    for header in /usr/include/{stdlib.h,math.h,c++/*/bits/stl_vector.h,eigen3/Eigen/src/Core/Matrix.h}; do
      copy=$(mktemp -p .)
      { echo '// a newer version'; cat "$header"; } > "$copy"
      chmod a+r "$copy"
      mount --bind "$copy" "$header"
    done
    exec "$0" doctor)",
                                 ridgeline_program()});
  EXPECT_THAT(run.out, HasSubstr("✓ fast path")) << run.err;
}

// A file that leaves the fast path still gets its grade, so only this would notice.
TEST(FastPath, BuildsEveryReference) {
  Workshop workshop(home() / "tests/cache");
  if (workshop.tools.clang.empty()) GTEST_SKIP() << "built without clang";
  for (const std::string& name : bundled_assignments()) {
    Assignment assignment = load_assignment(name);
    assignment.reference[assignment.header.file] = assignment.header.text;
    for (const std::string& file : assignment.files)
      EXPECT_TRUE(workshop.compile(file, assignment.reference).fast) << file;
  }
}

}  // namespace
}  // namespace ridgeline::testing
