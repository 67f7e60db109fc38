// Where the files that come with the program are.
#pragma once

#include "support/files.hpp"

namespace ridgeline {

inline fs::path this_program() { return fs::read_symlink("/proc/self/exe"); }

// The build folder or the installation prefix: the nearest folder above the running program with
// lib/ridgeline.
const fs::path& home();

// Helper programs, the warm header, and the headers that generated code includes.
inline fs::path tools_folder() { return home() / "lib/ridgeline"; }

// The bundled course: assignments/, reference/, student_template/ and what was built from them ahead.
inline fs::path course_folder() { return home() / "share/ridgeline/course"; }

// Tells this build of the program from any other.
const std::string& program_stamp();

}  // namespace ridgeline
