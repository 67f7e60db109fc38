#include "judge/text.hpp"

#include <nlohmann/json.hpp>
#include <random>

#include "harness/matchers.hpp"
#include "judge/signs.hpp"

namespace ridgeline::testing {
namespace {

TEST(Printable, KeepsTextAndSpellsOutTheRest) {
  EXPECT_EQ(printable("θ₀\tok\r\n"), "θ₀\tok\n");
  EXPECT_EQ(printable(std::string("\xFF\xC2\0\033[2J\r", 8)), R"(\xFF\xC2\x00\x1B[2J\x0D)");
  EXPECT_EQ(printable("\xC2\x9B\xC0\xAF\xED\xA0\x80"), R"(\xC2\x9B\xC0\xAF\xED\xA0\x80)");
  EXPECT_EQ(printable("aθ", 2), "a…");
}

TEST(Printable, AlwaysGivesValidUtf8WithNoEscape) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes(12, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    const std::string text = printable(bytes, random() % 40);
    EXPECT_NO_THROW(std::ignore = nlohmann::json(text).dump());
    EXPECT_THAT(text, Not(HasSubstr("\033")));
  }
}

TEST(MentionsFloat, LooksAtCodeAndNotAtComments) {
  EXPECT_TRUE(mentions_float("float x;"));
  EXPECT_TRUE(mentions_float("Eigen::MatrixXf m;"));
  EXPECT_TRUE(mentions_float("double x = 1.0f / m;"));
  EXPECT_FALSE(mentions_float("// no float here\n/* float */ double floating = 0xf;"));
}

}  // namespace
}  // namespace ridgeline::testing
