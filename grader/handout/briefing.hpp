// All that a handout knows of its assignment. It ships in the handout: standard library only.
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/key.hpp"
#include "judge/result.hpp"

namespace ridgeline {

inline constexpr const char* kBriefingFile = ".ridgeline/public.key";

struct SourceFile {
  std::string name;
  std::string text;

  static auto members(auto& self) { return std::tie(self.name, self.text); }
};

struct Briefing {
  Key key;  // the public cases alone
  std::string title;
  SourceFile header;
  std::vector<SourceFile> starter;  // the files that students hand in, in the assignment's order
  std::string plots;                // encoded, as only Ridgeline itself draws them

  static auto members(auto& self) {
    return std::tie(self.key, self.title, self.header, self.starter, self.plots);
  }
};

// Lines of hexadecimal digits, which git's conversion of line ends cannot damage.
std::string briefing_to_text(const Briefing& briefing);

// Throws DecodeError.
Briefing briefing_from_text(std::string_view text);

// Tells why a result on the public cases is out of less than the whole.
void note_hidden_points(const Key& key, Result& result);

}  // namespace ridgeline
