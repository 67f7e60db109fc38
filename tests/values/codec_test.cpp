#include "values/codec.hpp"

#include <gtest/gtest.h>

#include "values/value.hpp"

namespace ridgeline {
namespace {

Value sample() {
  return record_value({{Kind::Matrix, 2, 2, {1, -0.0, 1e300, 4}, {}}, scalar_value(Kind::Flag, 1)});
}

TEST(Codec, BringsBackWhatWentIn) {
  const auto value = decode<Value>(encode(sample()));
  EXPECT_EQ(value.fields.at(0).numbers, sample().fields.at(0).numbers);
  EXPECT_EQ(encode(value), encode(sample()));
  EXPECT_EQ(decode<std::optional<std::string>>(encode(std::optional<std::string>("a"))), "a");
}

TEST(Codec, RefusesEveryTruncationAndAnyExtraByte) {
  const std::string bytes = encode(sample());
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_THROW(decode<Value>(bytes.substr(0, size)), DecodeError);
  EXPECT_THROW(decode<Value>(bytes + "x"), DecodeError);
}

TEST(Codec, DoesNotTrustACount) {
  EXPECT_THROW(decode<std::vector<double>>(encode(std::uint64_t{1} << 61U)), DecodeError);
  EXPECT_THROW(decode<std::vector<Value>>(encode(~std::uint64_t{0})), DecodeError);
}

TEST(Codec, RefusesDeepNesting) {
  Value value;
  for (int depth = 0; depth < 100; ++depth) value = record_value({value});
  EXPECT_THROW(decode<Value>(encode(value)), DecodeError);
}

TEST(Value, ConformsOnlyToItsOwnTypeAndShape) {
  const Type vector{Kind::Vector, {}, {}};
  EXPECT_TRUE(conforms({Kind::Vector, 2, 1, {1, 2}, {}}, vector));
  EXPECT_FALSE(conforms({Kind::Vector, 3, 1, {1, 2}, {}}, vector));
  EXPECT_FALSE(conforms({Kind::Vector, 1, 2, {1, 2}, {}}, vector));
  EXPECT_FALSE(conforms({Kind::List, 2, 1, {1, 2}, {}}, vector));
  EXPECT_FALSE(conforms({Kind::Real, 0, 0, {}, {}}, {Kind::Real, {}, {}}));
}

}  // namespace
}  // namespace ridgeline
