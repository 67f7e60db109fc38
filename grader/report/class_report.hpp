// grades.csv, and the summary that ends a run.
#pragma once

#include <string>
#include <vector>

#include "gradebook/scheme.hpp"
#include "judge/result.hpp"

namespace ridgeline {

std::string grades_csv(const std::vector<Result>& results, const Scheme& scheme);

std::string class_summary(const std::vector<Result>& results, const Scheme& scheme);

// "4821 (okaforada)", or the id alone.
std::string who(const Result& result);

// The number, or a dash.
std::string show_score(const std::optional<Points>& score);

// A line on how and why the score has moved, or nothing.
std::string move_since(const Result& earlier, const Result& result);

// Its mistakes, and the ways other than a wrong answer in which it lost points.
std::string in_brief(const Result& result);

// "median 88, lowest 44, 2 with full marks", or nothing if there is no score.
std::string score_statistics(const std::vector<Result>& results, const Scheme& scheme);

struct Shared {
  std::string id;
  std::string explanation;
  std::vector<const Result*> students;
};

// Most students first. The results must outlive them.
std::vector<Shared> common_mistakes(const std::vector<Result>& results);
std::vector<Shared> common_wrong_answers(const std::vector<Result>& results);

}  // namespace ridgeline
