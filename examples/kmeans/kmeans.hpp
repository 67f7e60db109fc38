// k-means clustering.
//
// The points x₀, …, xₙ₋₁ are the rows of X, and the centres μ₀, …, μₖ₋₁ are the rows of a matrix with as many
// columns. There is at least one point, one centre and one column. Points may repeat. ‖·‖ is the Euclidean
// norm, on the columns as they are given. Where a tie matters the coordinates are small whole numbers, so
// compare distances with no tolerance.
#pragma once

#include <Eigen/Dense>
#include <vector>

namespace kmeans {

using Matrix = Eigen::MatrixXd;

// Entry i is cᵢ, the cluster of point i, from 0 to k − 1.
using Labels = std::vector<int>;

// cᵢ = argminⱼ ‖xᵢ − μⱼ‖. Of equally near centres, the one with the lowest index wins.
Labels assign_labels(const Matrix& X, const Matrix& centres);

// Row j is the mean of the points with cᵢ = j. A cluster with no points keeps its row of `previous`.
Matrix update_centres(const Matrix& X, const Labels& labels, const Matrix& previous);

// Σᵢ ‖xᵢ − μⱼ‖², with j = cᵢ. Use the labels as given: they need not name the nearest centres.
double inertia(const Matrix& X, const Labels& labels, const Matrix& centres);

// k of the points, as rows in the order chosen. The first is x₀. Each next one is the point farthest from its
// nearest chosen centre. Of equally far points, the one with the lowest index wins.
// 1 ≤ k ≤ the number of different points.
Matrix farthest_first(const Matrix& X, int k);

struct Clustering {
  Matrix centres;
  Labels labels;                // assign_labels(X, centres)
  std::vector<double> history;  // the inertia at the start, then after each iteration
};

// Lloyd's algorithm. Start with the centres `initial`, assign the labels, and record the inertia. Then one
// iteration updates the centres, assigns the labels again, and records the inertia, in that order.
// Stop after an iteration that changes no label, or after max_iterations ≥ 0 of them.
// So t iterations leave t + 1 entries in the history.
Clustering lloyd(const Matrix& X, const Matrix& initial, int max_iterations);

}  // namespace kmeans
