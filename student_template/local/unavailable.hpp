// Why a function could not be called: its file does not compile, or it is not defined as the header wants.
#pragma once

#include <optional>
#include <string>

#include "judge/outputs.hpp"
#include "local/project.hpp"

namespace ridgeline {

// Nothing unless the check's own file failed to compile.
std::optional<Fault> own_file_broken(const Build& build, const Check& check);

// The check's call reached the stand-in for `function`, or with an empty name that of an undefined helper.
Fault explain_missing(const Project& project, const Build& build, const Check& check,
                      const std::string& function);

}  // namespace ridgeline
