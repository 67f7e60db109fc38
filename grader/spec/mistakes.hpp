// Files of mistakes: each a hint, and the edits that turn the reference into that mistake.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "spec/assignment.hpp"
#include "spec/yaml.hpp"

namespace ridgeline {

// Adds to an assignment whose checks and reference have been read. A mistake in a function that has no check
// is passed over, so that dropping a function takes no change to these files.
class MistakeReader {
 public:
  explicit MistakeReader(Assignment& assignment) : assignment_(assignment) {}

  void read(const Setting& list);

  // Throws InputError with every edit that does not apply, as one change to the reference often breaks
  // several.
  void finish() const;

 private:
  std::vector<Edit> read_edits(const Setting& variant, const std::string& id);
  void read_mistake(const Setting& entry);
  void read_together(const Setting& entry);

  Assignment& assignment_;
  std::set<std::string> passed_over_;
  std::vector<std::string> complaints_;
};

}  // namespace ridgeline
