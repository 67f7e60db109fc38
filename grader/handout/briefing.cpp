#include "handout/briefing.hpp"

#include "values/codec.hpp"

namespace ridgeline {
namespace {

constexpr std::string_view kFirstLine = "Ridgeline public key, format 1";
constexpr std::string_view kDigits = "0123456789abcdef";
constexpr std::size_t kBytesInALine = 60;

// FNV-1a. The judge trusts its key, so a merge or an edit must not get that far.
std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = 0xCBF29CE484222325;
  for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return sum;
}

}  // namespace

std::string briefing_to_text(const Briefing& briefing) {
  const std::string content = encode(briefing);
  const std::string bytes = encode(checksum(content), content);
  std::string text(kFirstLine);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (i % kBytesInALine == 0) text += '\n';
    const auto byte = static_cast<unsigned char>(bytes[i]);
    text += {kDigits[byte / 16], kDigits[byte % 16]};
  }
  return text + '\n';
}

Briefing briefing_from_text(std::string_view text) {
  if (text.substr(0, text.find_first_of("\r\n")) != kFirstLine) throw DecodeError("it is of another format");
  std::string bytes(text.size() / 2, '\0');
  char* const first = bytes.data();
  std::size_t digits = 0;
  for (const char c : text.substr(kFirstLine.size())) {
    if (c == '\r' || c == '\n') continue;
    char& byte = first[digits++ / 2];
    byte = static_cast<char>((byte * 16) + (c <= '9' ? c - '0' : c - 'a' + 10));
  }
  bytes.resize(digits / 2);
  Decoder decoder(bytes);
  const auto sum = decoder.next<std::uint64_t>();
  const auto content = decoder.next<std::string>();
  if (sum != checksum(content)) throw DecodeError("it has been changed");
  return decode<Briefing>(content);
}

void note_hidden_points(const Key& key, Result& result) {
  Points hidden = 0;
  for (const KeyedCheck& keyed : key.checks) hidden += keyed.check.hidden_only ? keyed.check.points : 0;
  if (hidden > 0)
    result.notes.push_back(show_points(hidden) + " more points are in checks that have no public case.");
}

}  // namespace ridgeline
