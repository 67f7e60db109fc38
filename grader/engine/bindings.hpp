// The little C++ that is generated from an assignment's header.
#pragma once

#include <string>

#include "spec/assignment.hpp"
#include "support/files.hpp"

namespace ridgeline {

inline constexpr const char* kBindingsFile = "ridgeline_bindings.cpp";

// kBindingsFile and what it includes. It exports kCallSymbol, which calls a function of the header by name.
Files function_bindings(const Header& header);

// The same, but kCallSymbol serves the assignment's cases.
Files case_bindings(const Assignment& assignment);

}  // namespace ridgeline
