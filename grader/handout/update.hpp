// Writes a handout into a folder that may hold an earlier one, and a student's work.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"

namespace ridgeline {

// A file in src/, or .gitignore, that someone has changed stays as it is. Any other is replaced, and what
// they had made of it is kept beside it. Returns a sentence for each of these.
std::vector<std::string> update_folder(const fs::path& folder, const Files& files);

}  // namespace ridgeline
