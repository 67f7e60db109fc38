// A submission, built and ready to be called.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/workshop.hpp"
#include "judge/key.hpp"
#include "judge/outputs.hpp"
#include "spec/assignment.hpp"

namespace ridgeline {

struct Program {
  Workshop* workshop;
  const Assignment* assignment;
  Files sources;
  std::vector<Unit> units;  // the assignment's own files first
  Unit bindings;
  TemporaryFolder folder;  // holds unit i's library as "i.so", and then that of the bindings
  bool hurried = false;    // what is slow will be tried on a better build, so it is not waited for here
};

// What a hurried program has for each call. All the calls of one process together have a second more.
inline constexpr double kHurriedSeconds = 2;

// `sources` has no folders. The assignment's header takes the place of any copy in it.
Program build_program(Workshop& workshop, const Assignment& assignment, Files sources, const Unit& bindings,
                      unsigned jobs, Compiler compiler = Compiler::Fastest);

// Calls the check's function once for each set of arguments, all in one confined process.
Run call_function(const Program& program, const Check& check, std::vector<Arguments> calls);

// Calls the bindings themselves, with every file loaded, and takes results of any type.
Run call_bindings(const Program& program, const std::string& function, std::vector<Arguments> calls);

}  // namespace ridgeline
