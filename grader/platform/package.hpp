// What an instructor uploads to a platform: the pack, and the scripts in platform/templates that run it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/key.hpp"
#include "spec/assignment.hpp"

namespace ridgeline {

struct Destination {
  std::string platform;  // "gradescope", "autolab" or "prairielearn"
  fs::path out;          // a zip for Gradescope, and otherwise a folder
  std::uint32_t memory_mb = 0;
  std::string image;  // PrairieLearn's
};

// Throws InputError if the assignment cannot run there.
void require_fit(const Assignment& assignment, const Destination& destination);

// That of the package which is already there, so that making it again changes no hidden case. Else `wanted`,
// or a random one. Throws InputError if something else is there.
std::string seed_for(const Destination& destination, const std::string& assignment,
                     const std::optional<std::string>& wanted);

void write_package(const Destination& destination, const Assignment& assignment, const std::string& pack,
                   const std::string& seed);

// What to set on the platform.
std::string next_steps(const Destination& destination, const Assignment& assignment);

}  // namespace ridgeline
