#pragma once

#include <string>

#include "key/verify.hpp"

namespace ridgeline {

// The margins, each mistake's score, and then the problems or the word that there are none.
std::string verification_report(const Verification& verification, const std::string& assignment, int seeds);

}  // namespace ridgeline
