#include "handout/pack.hpp"

#include "handout/contents.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace ridgeline {
namespace {

constexpr std::string_view kFirstLine = "Ridgeline pack, format 1\n";

struct Contents {
  Briefing briefing;
  Key key;
  Files starter;
  LatePolicy late;
  std::string hash;

  static auto members(auto& self) {
    return std::tie(self.briefing, self.key, self.starter, self.late, self.hash);
  }
};

}  // namespace

std::string pack_bytes(const Assignment& assignment, const Key& public_key, const Key& key) {
  const std::string contents = encode(Contents{briefing_of(assignment, public_key), key, assignment.starter,
                                               assignment.late, assignment.hash});
  return std::string(kFirstLine) + encode(hash_bytes(contents), contents);
}

Pack read_pack(const fs::path& path) try {
  const std::string bytes = read_file(path);
  Decoder decoder(bytes);
  if (decoder.take(kFirstLine.size()) != kFirstLine) throw DecodeError("it is of another format");
  const auto hash = decoder.next<std::string>();
  const std::string_view encoded = decoder.take(decoder.next<std::uint64_t>());
  if (hash_bytes(encoded) != hash) throw DecodeError("it has been changed");
  auto contents = decode<Contents>(encoded);
  Assignment assignment = assignment_of(contents.briefing);
  assignment.starter = std::move(contents.starter);
  assignment.late = contents.late;
  assignment.hash = contents.hash;
  assignment.secrets = {path};
  return {std::move(assignment), std::move(contents.briefing.key), std::move(contents.key)};
} catch (const DecodeError& error) {
  throw InputError(
      fmt::format("cannot read {}: {}. Make it again, with the version of Ridgeline that runs it.",
                  path.string(), error.what()));
}

}  // namespace ridgeline
