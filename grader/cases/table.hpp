// Rows from one of the CSV files that assignment.yaml lists under `data`.
#pragma once

#include <Eigen/Dense>
#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace ridgeline {

struct Table {
  std::vector<std::string> titles;
  Eigen::MatrixXd matrix;  // every column, in the order of assignment.yaml

  Eigen::VectorXd column(const std::string& title) const { return columns({title}); }

  Eigen::MatrixXd columns(std::initializer_list<std::string> wanted) const {
    Eigen::MatrixXd chosen(matrix.rows(), static_cast<Eigen::Index>(wanted.size()));
    Eigen::Index next = 0;
    for (const std::string& title : wanted) {
      const auto found = std::ranges::find(titles, title);
      if (found == titles.end())
        throw std::invalid_argument("'" + title +
                                    "' is not among the 'columns' in assignment.yaml. Add it there.");
      chosen.col(next++) = matrix.col(found - titles.begin());
    }
    return chosen;
  }
};

using Tables = std::map<std::string, Table>;

}  // namespace ridgeline
