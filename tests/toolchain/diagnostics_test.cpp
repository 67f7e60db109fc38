#include "toolchain/diagnostics.hpp"

#include "harness/matchers.hpp"
#include "toolchain/compile.hpp"

namespace ridgeline::testing {
namespace {

TEST(Diagnostics, AnErrorInsideEigenIsShownAtTheStudentsLine) {
  const Diagnostic found = first_error(
      "In file included from /usr/include/eigen3/Eigen/Core:1,\n"
      "/usr/include/eigen3/Eigen/src/Core/Dot.h:9:1:   required from 'void f()'\n"
      "./a.cpp:2:7:   required from here\n"
      "/usr/include/eigen3/Eigen/src/Core/Assign.h:5:3: error: static assertion failed: "
      "YOU_MIXED_DIFFERENT_NUMERIC_TYPES\n",
      {{"a.cpp", "first\n  v = w;\n"}});
  EXPECT_EQ(found.message,
            "a.cpp:2: Eigen cannot mix number types, such as float and double.\n    2 | v = w;");
  EXPECT_EQ(found.location->line, 2U);
}

TEST(Diagnostics, TypesAreShortened) {
  EXPECT_EQ(
      simplify_types(
          "'Vector' {aka 'x'} and Eigen::Product<Eigen::Block<int, 1>, Eigen::Matrix<double, -1, 1>, 0> or "
          "Eigen::Matrix<double, -1, -1>"),
      "'Vector' and Eigen::Product<…> or MatrixXd");
}

TEST(Compile, SeesOnlyTheFilesThatItCouldInclude) {
  const Files files{
      {"a.cpp", "#include \"b.hpp\""}, {"b.hpp", "#include <c.hpp>"}, {"c.hpp", ""}, {"d.cpp", ""}};
  Files expected = files;
  expected.erase("d.cpp");
  EXPECT_EQ(files_reachable_from("a.cpp", files), expected);
}

}  // namespace
}  // namespace ridgeline::testing
