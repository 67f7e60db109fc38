// Folders of files that come with the program, with blanks to fill in.
#pragma once

#include <map>
#include <string>

#include "support/files.hpp"

namespace ridgeline {

using Blanks = std::map<std::string, std::string>;

// `folder` lies in the tools folder. A file called *.in loses that ending, and has each @NAME@ filled in.
Files filled_folder(const fs::path& folder, const Blanks& blanks);

}  // namespace ridgeline
