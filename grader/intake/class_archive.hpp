// Unpacks the archive of a whole class, so that each student's entry can be read like one in a folder.
#pragma once

#include <map>
#include <string>

#include "support/files.hpp"

namespace ridgeline {

struct UnpackedClass {
  fs::path folder;
  std::map<std::string, std::string> problems;  // by the path under `folder` that could not be unpacked

  // Empty if all below this entry was unpacked.
  std::string problem_under(const fs::path& entry) const;
};

// Files that cannot matter to a grade are left empty. Links are never made. Throws InputError.
UnpackedClass unpack_class(const fs::path& archive, const fs::path& folder);

}  // namespace ridgeline
