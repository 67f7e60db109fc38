// Feeds any bytes to the decoder of a student process's replies, and whatever it accepts to the judge.
#include <cstdlib>

#include "engine/replies.hpp"
#include "judge/judge.hpp"
#include "judge/transcript.hpp"
#include "values/codec.hpp"

namespace ridgeline {
namespace {

const Type kReal{Kind::Real, {}, {}};
const Type kList{Kind::List, {}, {}};
const Value kNumbers{Kind::List, 3, 1, {3, 2, 0}, {}};

struct Shape {
  Type type;
  Value expected;
};

Shape shape_of(unsigned choice) {
  switch (choice % 5) {
    case 0:
      return {kReal, scalar_value(Kind::Real, 1.5)};
    case 1:
      return {{Kind::Choice, {"No", "Yes"}, {}}, scalar_value(Kind::Choice, 1)};
    case 2:
      return {{Kind::Matrix, {}, {}}, {Kind::Matrix, 2, 1, {1, 0}, {}}};
    case 3:
      return {kList, kNumbers};
    default:
      return {{Kind::Record, {"a", "b"}, {kReal, kList}},
              record_value({scalar_value(Kind::Real, 2), kNumbers})};
  }
}

void try_reply(unsigned choice, unsigned comparison, std::string_view bytes) {
  const Shape shape = shape_of(choice);
  KeyedCheck keyed;
  keyed.check.function.result = shape.type;
  keyed.check.points = kOnePoint;
  keyed.check.rule = {static_cast<Comparison>(comparison % 6), 1e-6, 0, {}, 1.1, 2, {}};
  if (shape.type.kind == Kind::Record && keyed.check.rule.comparison >= Comparison::History)
    keyed.check.rule.field = 1;
  keyed.cases = {{"open", false, {}, shape.expected, shape.expected},
                 {"hidden", true, {}, shape.expected, shape.expected}};
  keyed.imprints = {{0, {shape.expected, shape.expected}}};

  parse_replies(bytes, 2, nullptr);
  // A right answer may go first, so that the fuzzer need not find a whole frame to reach the hidden case.
  const std::string start =
      choice >= 128 ? encode(Frame::Ready, Frame::Result, CallResult{shape.expected, 0}) : "";
  const Replies replies = parse_replies(start + std::string(bytes), 2, &shape.type);
  Run run;
  for (const CallResult& result : replies.results) {
    if (!conforms(result.value, shape.type)) std::abort();
    run.values.push_back(result.value);
  }
  if (run.values.size() < 2)
    run.fault = {FaultKind::Assertion, replies.death ? replies.death->what.data() : "", {}, false};
  const Result result = judge({"a", {keyed}, {{"m", "", "", {}, {}}}, {{{0}}}}, {{run}, true});
  if (result.score() < 0 || result.score() > kOnePoint || transcript(result, false).empty()) std::abort();
}

}  // namespace
}  // namespace ridgeline

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size >= 2) ridgeline::try_reply(data[0], data[1], {reinterpret_cast<const char*>(data) + 2, size - 2});
  return 0;
}
