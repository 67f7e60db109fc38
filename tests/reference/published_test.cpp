// The references against other people's printed results, listed in published.json in RIDGELINE_DATA.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "logistic.hpp"
#include "ridge.hpp"
#include "sparsity.hpp"

namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Numbers = std::vector<double>;
using nlohmann::json;

const std::filesystem::path kFolder = RIDGELINE_DATA;

// A CSV file of numbers below one line of names.
Matrix read_table(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line)) throw std::runtime_error("cannot read " + path.string());
  const Eigen::Index cols = std::ranges::count(line, ',') + 1;
  Numbers cells;
  while (std::getline(file, line)) {
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, ',');) cells.push_back(std::stod(cell));
  }
  Matrix table(std::ssize(cells) / cols, cols);
  for (Eigen::Index i = 0; i < table.size(); ++i) table(i / cols, i % cols) = cells[i];
  return table;
}

Numbers numbers_of(const Vector& vector) { return {vector.data(), vector.data() + vector.size()}; }

Numbers polynomial_fit(const Matrix& table, int degree) {
  return numbers_of(ridge::least_squares(ridge::polynomial_features(table.col(0), degree), table.col(1)));
}

Vector linear_exercise(const Matrix& table, const json& params) {
  return ridge::normal_equation(ridge::polynomial_features(table.col(0), 5), table.col(1),
                                params.at("lambda"));
}

logistic::Fit logistic_exercise(const Matrix& table, const json& params, int steps) {
  const Matrix X = logistic::map_features(table.col(0), table.col(1), 6);
  return logistic::newton(X, table.col(2), Vector::Zero(X.cols()), params.at("lambda"), {steps, 0});
}

// Notes the weights that enter (j + 1) and leave (−j − 1) as λ falls, halving each step that changes several.
void note_changes(const Matrix& X, const Vector& y, double high, double low, Vector& w, Numbers& order) {
  const Vector next = sparsity::lasso(X, y, low).theta;
  Numbers changes;
  for (int j = 0; j < w.size(); ++j) {
    if ((w(j) == 0) != (next(j) == 0)) changes.push_back(w(j) == 0 ? j + 1 : -j - 1);
  }
  if (changes.size() > 1 && high > 1.001 * low) {
    note_changes(X, y, high, std::sqrt(high * low), w, order);
    note_changes(X, y, std::sqrt(high * low), low, w, order);
    return;
  }
  order.insert(order.end(), changes.begin(), changes.end());
  w = next;
}

Numbers lasso_order(const Matrix& table, const json& /*params*/) {
  // Gram-Schmidt turns [X y] into a triangle with the same inner products, and so the same lasso on far fewer
  // rows.
  const Eigen::Index features = table.cols() - 1;
  Matrix triangle = Matrix::Zero(table.cols(), table.cols());
  std::vector<Vector> basis;
  for (Eigen::Index j = 0; j < table.cols(); ++j) {
    Vector column = table.col(j);
    column -= Vector::Constant(column.size(), column.mean());
    if (j < features) column /= column.norm();
    for (Eigen::Index i = 0; i < j; ++i) {
      triangle(i, j) = basis[i].dot(column);
      column -= triangle(i, j) * basis[i];
    }
    triangle(j, j) = column.norm();
    basis.emplace_back(column / triangle(j, j));
  }
  const Matrix X = triangle.leftCols(features);
  const Vector y = triangle.col(features);

  constexpr double kStep = 1.5;
  const double top = 1.01 * sparsity::lambda_max(X, y);
  Vector w = Vector::Zero(features);
  Numbers order;
  for (int k = 0; k < 18; ++k)
    note_changes(X, y, top / std::pow(kStep, k), top / std::pow(kStep, k + 1), w, order);
  return order;
}

struct Recipe {
  Numbers (*compute)(const Matrix& table, const json& params);
  double relative = 0;  // allowed beyond the rounding of the printed number
};

Numbers bishop(const Matrix& table, const json& params) { return polynomial_fit(table, params.at("M")); }

// By the start of an entry's id. The longest that fits applies.
const std::map<std::string, Recipe> kRecipes{
    {"bishop_t1.1_M", {bishop}},
    // The data are rounded to six decimals, which this fit magnifies.
    {"bishop_t1.1_M9", {bishop, 1e-4}},
    {"oc_linear_theta_",
     {[](const Matrix& table, const json& params) { return numbers_of(linear_exercise(table, params)); }}},
    {"oc_linear_norm_", {[](const Matrix& table, const json& params) {
       return Numbers{linear_exercise(table, params).norm()};
     }}},
    {"oc_logistic_norm_", {[](const Matrix& table, const json& params) {
       return Numbers{logistic_exercise(table, params, 15).theta.norm()};
     }}},
    {"oc_logistic_J_",
     {[](const Matrix& table, const json& params) { return logistic_exercise(table, params, 14).history; }}},
    {"lars_order", {lasso_order}},
    // Doubles hold about seven digits of this problem.
    {"nist_filip",
     {[](const Matrix& table, const json& /*params*/) { return polynomial_fit(table, 10); }, 1e-6}},
};

const Recipe* recipe_for(const std::string& id) {
  const Recipe* found = nullptr;
  for (const auto& [start, recipe] : kRecipes) {
    if (id.starts_with(start)) found = &recipe;
  }
  return found;
}

void expect_reproduced(const json& entry, const Recipe& recipe) {
  const std::filesystem::path file = entry.at("data").at(0).get<std::string>();
  const Numbers actual = recipe.compute(read_table(kFolder / file.filename()), entry.at("params"));
  const json& published = entry.at("published");
  const Numbers expected = published.is_array() ? published.get<Numbers>() : Numbers{published.get<double>()};
  const double rounding = 0.5 * std::pow(10, -entry.value("printed_decimals", 99));
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t k = 0; k < actual.size(); ++k) {
    EXPECT_NEAR(actual[k], expected[k], rounding + recipe.relative * std::abs(expected[k])) << "number " << k;
  }
}

TEST(PublishedResults, EveryEntryIsReproduced) {
  if (kFolder.empty()) GTEST_SKIP() << "configure with -DRIDGELINE_DATA=<the folder of published.json>";
  std::ifstream file(kFolder / "published.json");
  ASSERT_TRUE(file) << kFolder << " has no published.json";
  const json entries = json::parse(file);
  ASSERT_FALSE(entries.empty());
  for (const json& entry : entries) {
    const std::string id = entry.at("id");
    SCOPED_TRACE(id);
    if (const Recipe* recipe = recipe_for(id)) {
      expect_reproduced(entry, *recipe);
    } else {
      ADD_FAILURE() << "no recipe covers this entry";
    }
  }
}

}  // namespace
