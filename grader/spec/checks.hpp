// The `files`, `limits` and `checks` of assignment.yaml.
#pragma once

#include "spec/assignment.hpp"
#include "spec/yaml.hpp"

namespace ridgeline {

// The assignment's header must have been read.
void read_checks(const Setting& root, Assignment& assignment);

// The header's function of this name. If it has none, the complaint is made at `at`.
const Signature& declared(const Setting& at, const std::string& name, const Header& header);

// Letters, digits, '.', '-' and '_': a name that is safe in a path, a sheet and a test's name.
std::string plain_name(const Setting& setting);

// "fit.history" is a check of "fit", unless it says otherwise.
std::string function_in(const std::string& check_id);

}  // namespace ridgeline
