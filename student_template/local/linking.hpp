// Lets a student's files link on any system, and behave as they do in the grader.
//
// A plain link fails if a file has a main(), if two files each have a helper of the same name, or if a
// function is missing. So it is given copies of the objects in which the main() and each later definition of
// a name are renamed. The stand-ins come last, and so keep their names only for the functions that nobody has
// defined.
#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "local/object_file.hpp"

namespace ridgeline {

struct Symbols {
  std::vector<std::string> defined;
  std::vector<std::string> undefined;  // helpers that no file defines: calling one stops the runner

  static auto members(auto& self) { return std::tie(self.defined, self.undefined); }
};

// Returns the symbols of each object, without those of Eigen and the standard library.
std::vector<Symbols> make_linkable(std::vector<ObjectFile>& objects);

// The function's own name in a mangled one, if the function is a student's. Otherwise empty.
std::string student_function(const std::string& symbol);

}  // namespace ridgeline
