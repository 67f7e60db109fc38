// Seeded random numbers for an assignment's cases. The distributions are written out because those of the
// standard library differ between its implementations.
#pragma once

#include <Eigen/Dense>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <random>
#include <vector>

#include "cases/table.hpp"

namespace ridgeline {

// Draw once per statement, or inside braces: compilers disagree on the order of `f(draw.a(), draw.b())`.
class Draw {
 public:
  struct Rejected {};

  explicit Draw(std::uint64_t seed, const Tables* tables = nullptr) : engine_(seed), tables_(tables) {}

  double uniform(double low, double high) {
    return low + ((high - low) * std::ldexp(static_cast<double>(engine_() >> 11U), -53));
  }
  double log_uniform(double low, double high) { return std::exp(uniform(std::log(low), std::log(high))); }

  // Both ends included.
  int integer(int low, int high) { return static_cast<int>(std::floor(uniform(low, high + 1.0))); }

  // -1 or 1.
  double sign() { return integer(0, 1) == 0 ? -1 : 1; }

  // Mean 0, deviation 1.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform(0, 1)));
    return radius * std::cos(uniform(0, 2 * std::numbers::pi));
  }

  Eigen::VectorXd uniform_vector(Eigen::Index size, double low, double high) {
    Eigen::VectorXd vector(size);
    for (Eigen::Index i = 0; i < size; ++i) vector(i) = uniform(low, high);
    return vector;
  }
  Eigen::VectorXd normal_vector(Eigen::Index size) { return normal_matrix(size, 1); }
  Eigen::MatrixXd normal_matrix(Eigen::Index rows, Eigen::Index cols) {
    Eigen::MatrixXd matrix(rows, cols);
    for (Eigen::Index i = 0; i < matrix.size(); ++i) matrix(i) = normal();
    return matrix;
  }

  // 0 to size - 1 in a random order.
  std::vector<int> permutation(int size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (int i = size - 1; i > 0; --i) std::swap(order[i], order[integer(0, i)]);
    return order;
  }

  // Some rows of a data set, in a random order and none twice. A public case draws from one half of the file,
  // and a hidden case from the other.
  Table rows(const std::string& data, int count) {
    const Table& half = table(data);
    if (count < 0 || count > half.matrix.rows()) {
      throw std::invalid_argument("it asks for " + std::to_string(count) + " rows of '" + data +
                                  "', but public and hidden cases have only half each: " +
                                  std::to_string(half.matrix.rows()) + ". Ask for fewer.");
    }
    const std::vector<int> order = permutation(static_cast<int>(half.matrix.rows()));
    Table drawn{half.titles, Eigen::MatrixXd(count, half.matrix.cols())};
    for (int i = 0; i < count; ++i) drawn.matrix.row(i) = half.matrix.row(order[i]);
    return drawn;
  }
  Table rows(const std::string& data) { return rows(data, static_cast<int>(table(data).matrix.rows())); }

  // Abandons the case unless the condition holds. It is then drawn again, a bounded number of times.
  static void require(bool condition) {
    if (!condition) throw Rejected{};
  }

 private:
  const Table& table(const std::string& data) const {
    if (tables_ != nullptr && tables_->contains(data)) return tables_->at(data);
    throw std::invalid_argument("'" + data + "' is not under 'data' in assignment.yaml. Add it there.");
  }

  std::mt19937_64 engine_;
  const Tables* tables_;
};

}  // namespace ridgeline
