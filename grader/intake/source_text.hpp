// Makes source text that compiled on a student's own machine compile here, line for line.
#pragma once

#include <map>
#include <string>

namespace ridgeline {

// Visual Studio's "Unicode" is UTF-16, which no compiler here reads. Anything else stays as it is, but for a
// byte order mark.
std::string decoded(std::string bytes);

// Points each #include of one of the hand-in's files, or of the assignment's header, at its flat name,
// whatever folders, backslashes or letter case it was written with. `names` maps paths in the hand-in to flat
// names.
std::string with_flat_includes(const std::string& text, const std::string& path,
                               const std::map<std::string, std::string>& names, const std::string& header);

}  // namespace ridgeline
