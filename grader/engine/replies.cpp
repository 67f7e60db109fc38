#include "engine/replies.hpp"

#include <algorithm>
#include <cstring>

#include "values/codec.hpp"

namespace ridgeline {
namespace {

// Guided by the type, so that a reply cannot claim more fields than it has, nor nest deeper.
Value read_value(Decoder& decoder, const Type& type) {
  Value value;
  value.kind = decoder.next<Kind>();
  value.rows = decoder.next<std::uint32_t>();
  value.cols = decoder.next<std::uint32_t>();
  value.numbers = decoder.next<std::vector<double>>();
  if (decoder.next<std::uint64_t>() != type.fields.size()) throw DecodeError("the wrong number of fields");
  for (const Type& field : type.fields) value.fields.push_back(read_value(decoder, field));
  if (!conforms(value, type)) throw DecodeError("not of the function's type");
  return value;
}

Death read_death(Decoder& decoder) {
  Death death{};
  std::memcpy(&death, decoder.take(sizeof death).data(), sizeof death);
  if (death.cause > Cause::TooLarge) throw DecodeError("an unknown cause");
  death.depth = std::min<std::uint16_t>(death.depth, death.stack.size());
  death.what.back() = '\0';
  return death;
}

}  // namespace

Replies parse_replies(std::string_view bytes, std::size_t calls, const Type* type) {
  Replies replies;
  Decoder decoder(bytes);
  try {
    while (!decoder.done() && !replies.death && replies.results.size() < calls) {
      const auto frame = decoder.next<Frame>();
      if (frame == Frame::Ready && !replies.ready) {
        replies.ready = true;
      } else if (frame == Frame::Result && replies.ready) {
        Value value = type == nullptr ? decoder.next<Value>() : read_value(decoder, *type);
        const auto cpu_seconds = decoder.next<double>();
        replies.results.push_back({std::move(value), cpu_seconds});
      } else if (frame == Frame::Death) {
        replies.death = read_death(decoder);
      } else {
        throw DecodeError("an unknown frame");
      }
    }
  } catch (const DecodeError&) {
    replies.garbled = true;
  }
  return replies;
}

}  // namespace ridgeline
