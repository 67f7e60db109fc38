// Recognises the downloads of learning platforms, and keys their hand-ins by the platform's own ids.
#pragma once

#include <vector>

#include "intake/hand_in.hpp"
#include "support/files.hpp"

namespace ridgeline {

inline constexpr const char* kGradescopeIndex = "submission_metadata.yml";

// Takes out of `entries` those that are in Canvas's, Moodle's or Gradescope's form, and returns their
// hand-ins. It takes none unless the class as a whole is in that form.
std::vector<HandIn> take_platform_hand_ins(std::vector<fs::path>& entries);

// Whether the name is that of one student's entry in Moodle's download.
bool is_moodle_entry(const std::string& name);

}  // namespace ridgeline
