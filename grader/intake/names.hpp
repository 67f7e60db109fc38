// What the names of files and folders in a hand-in say about them.
#pragma once

#include <string>
#include <string_view>

namespace ridgeline {

// The name without what browsers, file managers and learning platforms add to a copy, in lower case:
// "Descent (1).CPP", "descent-2.cpp" and "descent.cpp.txt" all give "descent.cpp".
std::string original_name(std::string_view name);

bool is_archive(std::string_view name);

// "ada.tar.gz" → "ada"
std::string without_extension(std::string_view name);

// Whether any part of the path is a system's litter, a build folder or a copy of a library.
bool is_ignored(std::string_view path);

// What a file manager or version control leaves beside real entries.
bool is_litter(std::string_view name);

// Whether the path leads through a folder such as "old" or "backup".
bool is_set_aside(std::string_view path);

inline std::string_view base_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

}  // namespace ridgeline
