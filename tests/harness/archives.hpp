// Writes archives, including ones that no honest tool would.
#pragma once

#include <string>

#include "support/files.hpp"

namespace ridgeline::testing {

// `links` maps an entry's path to its target.
std::string zip_of(const Files& files, const Files& links = {});
std::string tar_gz_of(const Files& files, const Files& links = {});

Files under(const std::string& folder, const Files& files);

}  // namespace ridgeline::testing
