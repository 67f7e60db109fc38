// index.html, the instructor's page.
#pragma once

#include <string>
#include <vector>

#include "gradebook/scheme.hpp"
#include "judge/result.hpp"

namespace ridgeline {

std::string class_page(const std::vector<Result>& results, const Scheme& scheme);

}  // namespace ridgeline
