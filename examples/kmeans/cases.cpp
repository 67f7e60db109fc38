#include "cases/cases.hpp"

#include <tuple>
#include <utility>
#include <vector>

#include "kmeans.hpp"

namespace {

using kmeans::Labels;
using kmeans::Matrix;
using ridgeline::Draw;

// The measurements have two decimals, so two distances can be equal on paper and differ by rounding. A little
// noise leaves no such tie.
Matrix beans(Draw& draw, int count) {
  const Matrix sizes = draw.rows("beans", count).columns({"length", "width", "thickness"});
  return sizes + 1e-3 * draw.normal_matrix(count, 3);
}

// Cluster j gets sizes[j] points, in a random order.
Labels shuffled_labels(Draw& draw, const std::vector<int>& sizes) {
  Labels sorted;
  for (int j = 0; std::cmp_less(j, sizes.size()); ++j) sorted.insert(sorted.end(), sizes[j], j);
  Labels labels;
  for (const int i : draw.permutation(sorted.size())) labels.push_back(sorted[i]);
  return labels;
}

// The whole-number points of a square with an odd side, centred on 0, in a random order.
Matrix grid(Draw& draw, int side) {
  const int half = side / 2;
  Matrix points(side * side, 2);
  int row = 0;
  for (const int cell : draw.permutation(side * side)) {
    const int line = cell / side;
    points.row(row++) << line - half, cell % side - half;
  }
  return points;
}

// The grid's corners, in a random order. Every point on an axis is equally near to two of them.
Matrix corners(Draw& draw) {
  Matrix points(4, 2);
  int row = 0;
  for (const int corner : draw.permutation(4))
    points.row(row++) << (corner < 2 ? -2 : 2), (corner % 2 == 0 ? -2 : 2);
  return points;
}

// The first k points as centres, drawn again until Lloyd's algorithm needs five iterations or more.
auto slow_start(const Matrix& X, int k, int max_iterations) {
  const Matrix initial = X.topRows(k);
  Draw::require(kmeans::lloyd(X, initial, 100).history.size() > 5);
  return std::tuple{X, initial, max_iterations};
}

void define_lloyd(ridgeline::Cases& cases, const char* check) {
  cases.check(check, kmeans::lloyd)
      .add("beans, until no label changes", [](Draw& draw) { return slow_start(beans(draw, 45), 4, 100); })
      .add("stopped after 2 iterations",
           [](Draw& draw) { return slow_start(draw.normal_matrix(80, 2), 5, 2); })
      .add("no iterations",
           [](Draw& draw) { return std::tuple{draw.normal_matrix(12, 2), draw.normal_matrix(3, 2), 0}; })
      .add("a centre that no point is nearest to", [](Draw& draw) {
        const Matrix X = beans(draw, 30);
        Matrix initial = X.topRows(4);
        initial.row(1).array() += 50;
        return std::tuple{X, initial, 100};
      });
}

}  // namespace

void ridgeline::define_cases(Cases& cases) {
  cases.check("assign_labels", kmeans::assign_labels)
      .add("40 beans and 4 centres", [](Draw& draw) { return std::tuple{beans(draw, 40), beans(draw, 4)}; })
      .add("points equally near to two centres",
           [](Draw& draw) { return std::tuple{grid(draw, 5), corners(draw)}; })
      .add("a single centre",
           [](Draw& draw) { return std::tuple{draw.normal_matrix(4, 2), draw.normal_matrix(1, 2)}; })
      .add("distances in the millions",
           [](Draw& draw) {
             return std::tuple{Matrix(1e6 * draw.normal_matrix(10, 2)),
                               Matrix(1e6 * draw.normal_matrix(3, 2))};
           })
      .repeat(2, "five dimensions",
              [](Draw& draw) { return std::tuple{draw.normal_matrix(60, 5), draw.normal_matrix(6, 5)}; });

  cases.check("update_centres", kmeans::update_centres)
      .add("beans in 3 clusters",
           [](Draw& draw) {
             return std::tuple{beans(draw, 20), shuffled_labels(draw, {9, 4, 7}), beans(draw, 3)};
           })
      .add("a cluster of one point",
           [](Draw& draw) {
             return std::tuple{draw.normal_matrix(6, 4), shuffled_labels(draw, {1, 5}),
                               draw.normal_matrix(2, 4)};
           })
      .add("two empty clusters", [](Draw& draw) {
        return std::tuple{draw.normal_matrix(7, 2), shuffled_labels(draw, {3, 0, 4, 0}),
                          draw.normal_matrix(4, 2)};
      });

  cases.check("inertia", kmeans::inertia)
      .add("beans with their nearest centres",
           [](Draw& draw) {
             const Matrix X = beans(draw, 30);
             const Matrix centres = beans(draw, 3);
             return std::tuple{X, kmeans::assign_labels(X, centres), centres};
           })
      .repeat(2, "labels that are not the nearest centres", [](Draw& draw) {
        return std::tuple{draw.normal_matrix(12, 4), shuffled_labels(draw, {5, 3, 4}),
                          draw.normal_matrix(3, 4)};
      });

  cases.check("farthest_first", kmeans::farthest_first)
      .add("6 centres among 40 beans", [](Draw& draw) { return std::tuple{beans(draw, 40), 6}; })
      .add("a single centre", [](Draw& draw) { return std::tuple{draw.normal_matrix(5, 2), 1}; })
      .add("as many centres as points", [](Draw& draw) { return std::tuple{draw.normal_matrix(8, 4), 8}; })
      .add("equally far points", [](Draw& draw) { return std::tuple{grid(draw, 5), 12}; });

  for (const char* check : {"lloyd.centres", "lloyd.labels", "lloyd.history"}) define_lloyd(cases, check);
}
