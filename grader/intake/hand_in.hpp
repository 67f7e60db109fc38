#pragma once

#include <string>
#include <vector>

#include "judge/result.hpp"
#include "support/files.hpp"

namespace ridgeline {

// Where one student's work lies, not yet opened.
struct HandIn {
  struct Part {
    std::string name;  // as the student called it; empty for a folder that is the hand-in itself
    fs::path path;     // a folder, an archive or a single file
  };

  std::string student;  // safe as a file name
  std::vector<Part> parts;
  std::string problem;  // why it cannot be read, if that is already known
  Identity identity;
};

}  // namespace ridgeline
