#include "classroom/roll.hpp"

#include <charconv>

#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

// 0 if it is none.
unsigned whole_number(std::string_view text) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return end == text.end() ? number : 0;
}

}  // namespace

Roster add_earlier_students(std::vector<HandIn>& hand_ins, const ResultsFolder& folder) {
  Roster roster;
  for (const HandIn& hand_in : hand_ins) roster[hand_in.student] = hand_in.identity.name;
  for (const std::string& student : folder.students()) {
    if (roster.contains(student)) continue;
    const Result result = folder.load(student).value();
    roster[student] = result.identity.name;
    HandIn& hand_in = hand_ins.emplace_back();
    hand_in.student = student;
    hand_in.identity = result.identity;
    const bool had_code = result.status == Status::Graded || result.status == Status::GraderError;
    if (had_code) hand_in.parts = {{"", folder.sources_folder(student)}};
    if (result.status == Status::Unreadable) hand_in.problem = result.message;
  }
  return roster;
}

void keep_only(const std::string& wanted, const Roster& roster, std::vector<HandIn>& hand_ins) {
  const StudentFinder finder(roster);
  const std::vector<std::string> found = finder.matches(wanted);
  if (found.size() != 1) throw InputError("--only: " + finder.complaint(wanted));
  std::erase_if(hand_ins, [&](const HandIn& hand_in) { return hand_in.student != found.front(); });
}

bool Shard::holds(const std::string& student) const {
  return std::stoull(hash_bytes(student).substr(0, 12), nullptr, 16) % count == index - 1;
}

Shard parse_shard(const std::string& text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const Shard shard = parts.size() == 2 ? Shard{whole_number(parts[0]), whole_number(parts[1])} : Shard{0, 0};
  if (shard.index >= 1 && shard.index <= shard.count) return shard;
  throw InputError(fmt::format("--shard is '{}'. Write I/N, such as 2/8, with I from 1 to N.", text));
}

}  // namespace ridgeline
