#include "engine/cache.hpp"

#include <cstdlib>

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "support/parallel.hpp"

namespace ridgeline::testing {
namespace {

TEST(Cache, MakesAThingOnceAndAgainIfItsEntryIsDamaged) {
  const Workspace here;
  Cache cache(here.path("cache"));
  int made = 0;
  const auto get = [&] {
    return cache.get_or_make<std::string>("name", [&] { return std::to_string(++made); });
  };
  EXPECT_EQ(get(), "1");
  EXPECT_EQ(get(), "1");
  here.write("cache/entries/name", "");
  EXPECT_EQ(get(), "2");
}

TEST(Cache, StaysWithinItsBoundUnderConcurrentUse) {
  const Workspace here;
  setenv("RIDGELINE_CACHE_MB", "2", 1);
  Cache first(here.path("cache"));
  Cache second(here.path("cache"));
  unsetenv("RIDGELINE_CACHE_MB");
  parallel_for(600, 4, [&](std::size_t i) {
    const std::string content(20'000, static_cast<char>(i / 2));
    const auto found = (i % 2 == 0 ? first : second).get_or_make<std::string>(std::to_string(i / 2), [&] {
      return std::string(content);
    });
    EXPECT_EQ(found, content);
  });
  EXPECT_LE(first.size(), first.bound());
  EXPECT_GT(first.size(), first.bound() / 2);
}

}  // namespace
}  // namespace ridgeline::testing
