// ridgeline.yaml, which keeps the hidden seed with a class's results or with a platform's package.
#pragma once

#include <optional>
#include <string>

#include "support/files.hpp"

namespace ridgeline {

inline constexpr const char* kManifest = "ridgeline.yaml";

std::string manifest_text(const std::string& assignment, const std::string& seed);

// Throws InputError if a newer Ridgeline wrote it.
void require_known_format(const fs::path& path, const std::string& manifest);

// The manifest's, or with none `wanted`, or else a random one. Throws InputError if they disagree.
std::string hidden_seed(const fs::path& path, const std::optional<std::string>& manifest,
                        const std::string& assignment, const std::optional<std::string>& wanted);

}  // namespace ridgeline
