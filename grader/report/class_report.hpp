// grades.csv, and the summary that ends a run. Results are added one at a time, so that none need be kept.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/key.hpp"
#include "judge/result.hpp"

namespace ridgeline {

class ClassReport {
 public:
  explicit ClassReport(const std::vector<Check>& checks);

  void add(const Result& result);

  const std::string& csv() const { return csv_; }
  std::string summary() const;
  bool has_grader_error() const { return has_grader_error_; }

 private:
  std::vector<std::string> check_ids_;
  std::string csv_;
  std::vector<Points> scores_;
  std::size_t full_marks_ = 0;
  std::map<std::string, std::size_t> students_by_mistake_;
  std::vector<std::string> listed_;    // a line for each of the first few students
  std::vector<std::string> unscored_;  // a line for each
  bool has_grader_error_ = false;
};

}  // namespace ridgeline
