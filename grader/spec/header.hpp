// Reads the functions and types out of an assignment's header.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"
#include "values/value.hpp"

namespace ridgeline {

struct HeaderStructure {
  std::string name;
  std::vector<std::string> fields;
};

struct Header {
  std::string file;  // its name alone
  std::string text;
  std::string space;  // the namespace
  std::vector<HeaderStructure> structures;
  std::vector<Signature> functions;

  const Signature* find(const std::string& function) const;
};

// Understands aliases, plain structs, enums and function declarations in the namespace `space`, and passes
// over constants, templates and inline functions. Throws InputError for a type that cannot cross to the
// grader.
Header parse_header(const fs::path& path, const std::string& text, const std::string& space);

}  // namespace ridgeline
