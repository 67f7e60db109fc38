// For tests that need a program which a machine may lack.
#pragma once

#include <string>

#include "harness/workspace.hpp"

namespace ridgeline::testing {

// The first of the names that is on PATH, or nothing.
inline std::string find_tool(const Workspace& workspace, const Words& names) {
  for (const std::string& name : names) {
    if (workspace.run({"sh", "-c", "command -v \"$0\"", name}).status == 0) return name;
  }
  return {};
}

}  // namespace ridgeline::testing
