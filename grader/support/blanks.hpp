// Folders of files that come with the program, with blanks to fill in.
#pragma once

#include <functional>
#include <map>
#include <regex>
#include <string>

#include "support/files.hpp"

namespace ridgeline {

// In one pass, so that a filling that looks like a blank stays as it is.
std::string with_each_replaced(const std::string& text, const std::regex& blank,
                               const std::function<std::string(const std::smatch&)>& filling);

using Blanks = std::map<std::string, std::string>;

// `folder` lies in the tools folder. A file called *.in loses that ending, and has each @NAME@ filled in.
Files filled_folder(const fs::path& folder, const Blanks& blanks);

}  // namespace ridgeline
