// What a results folder keeps of its assignment, so that `export` needs nothing else.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "judge/key.hpp"
#include "spec/assignment.hpp"
#include "spec/late_policy.hpp"

namespace ridgeline {

struct Scheme {
  struct Item {
    std::string id;
    Points points = 0;
  };

  std::string name;
  std::string title;
  std::string hash;
  std::vector<Item> checks;
  LatePolicy late;

  Points max_score() const;
};

Scheme scheme_of(const Assignment& assignment);
std::string scheme_to_yaml(const Scheme& scheme);
Scheme scheme_from_yaml(const fs::path& path, const std::string& text);

}  // namespace ridgeline
