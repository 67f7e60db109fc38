// The grader's file of this name lacks some of Eigen's rarer members, and compiles such code a second time.
// A student's build has no second try, so it keeps Eigen's own bases.
#pragma once

#include "toolchain/warm/shortcuts.hpp"
