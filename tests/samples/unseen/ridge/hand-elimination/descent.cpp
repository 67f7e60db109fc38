#include <math.h>
#include <vector>
#include "ridge.hpp"

using namespace std;

namespace ridge
{

double hypothesis(const Matrix &X, const Vector &theta, int i)
{
	double h = 0;
	for (int j = 0; j < X.cols(); j++)
		h += theta[j] * X(i, j);
	return h;
}

double penalized_cost(const Matrix &X, const Vector &y, const Vector &theta, double lambda)
{
	int m = X.rows(), n = X.cols();
	double sse = 0, reg = 0;
	for (int i = 0; i < m; i++)
		sse += pow(hypothesis(X, theta, i) - y[i], 2);
	for (int j = 1; j < n; j++)
		reg += theta[j] * theta[j];
	return sse / (2 * m) + lambda / (2 * m) * reg;
}

Vector penalized_gradient(const Matrix &X, const Vector &y, const Vector &theta, double lambda)
{
	int m = X.rows(), n = X.cols();
	Vector g(n);
	for (int j = 0; j < n; j++)
	{
		g[j] = 0;
		for (int i = 0; i < m; i++)
			g[j] += (hypothesis(X, theta, i) - y[i]) * X(i, j);
		if (j != 0)
			g[j] += lambda * theta[j];
		g[j] /= m;
	}
	return g;
}

Fit gradient_descent(const Matrix &X, const Vector &y, const Vector &start, double lambda, double alpha, const Stop &stop)
{
	int m = X.rows(), n = X.cols();
	Fit res;
	res.theta = start;
	double oldCost = penalized_cost(X, y, res.theta, lambda);
	res.history.push_back(oldCost);
	vector<double> sums(n);
	int iter = 0;
	while (iter < stop.max_iterations)
	{
		Vector temp = res.theta; // so all weights change together
		for (int j = 0; j < n; j++)
		{
			sums[j] = 0;
			for (int i = 0; i < m; i++)
				sums[j] += (hypothesis(X, res.theta, i) - y[i]) * X(i, j);
			temp[j] -= alpha * sums[j] / m;
			if (j > 0)
				temp[j] -= alpha * lambda / m * res.theta[j];
		}
		res.theta = temp;
		double newCost = penalized_cost(X, y, res.theta, lambda);
		res.history.push_back(newCost);
		if (fabs(oldCost - newCost) < stop.tolerance)
			break;
		oldCost = newCost;
		iter++;
	}
	return res;
}

}
