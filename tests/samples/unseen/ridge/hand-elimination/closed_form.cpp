#include <math.h>
#include <utility>
#include <vector>
#include "ridge.hpp"

using namespace std;

// Gaussian elimination with row swaps; the last column is the right-hand side
static vector<double> gauss(vector<vector<double>> a)
{
	int n = a.size();
	for (int c = 0; c < n; c++)
	{
		int p = c;
		for (int r = c + 1; r < n; r++)
			if (fabs(a[r][c]) > fabs(a[p][c]))
				p = r;
		swap(a[c], a[p]);
		for (int r = c + 1; r < n; r++)
		{
			double f = a[r][c] / a[c][c];
			for (int k = c; k <= n; k++)
				a[r][k] -= f * a[c][k];
		}
	}
	vector<double> ans(n);
	for (int r = n - 1; r >= 0; r--)
	{
		double s = a[r][n];
		for (int k = r + 1; k < n; k++)
			s -= a[r][k] * ans[k];
		ans[r] = s / a[r][r];
	}
	return ans;
}

namespace ridge
{

Matrix polynomial_features(const Vector &x, int degree)
{
	Matrix out(x.size(), degree + 1);
	for (int i = 0; i < x.size(); i++)
	{
		double p = 1;
		for (int j = 0; j <= degree; j++)
		{
			out(i, j) = p;
			p *= x[i];
		}
	}
	return out;
}

double rms_error(const Matrix &X, const Vector &y, const Vector &theta)
{
	double total = 0;
	for (int i = 0; i < X.rows(); i++)
	{
		double guess = 0;
		for (int j = 0; j < X.cols(); j++)
			guess += X(i, j) * theta[j];
		total += (guess - y[i]) * (guess - y[i]);
	}
	return sqrt(total / X.rows());
}

Vector solve_weighted(const Matrix &X, const Vector &y, const Vector &penalties)
{
	int m = X.rows(), n = X.cols();
	vector<vector<double>> a(n, vector<double>(n + 1, 0.0));
	for (int j = 0; j < n; j++)
	{
		for (int i = 0; i < m; i++)
		{
			for (int k = 0; k < n; k++)
				a[j][k] += X(i, j) * X(i, k);
			a[j][n] += X(i, j) * y[i];
		}
		a[j][j] += penalties[j];
	}
	vector<double> ans = gauss(a);
	Vector theta(n);
	for (int j = 0; j < n; j++)
		theta[j] = ans[j];
	return theta;
}

Vector solve_ridge(const Matrix &X, const Vector &y, double lambda)
{
	Vector all(X.cols());
	for (int j = 0; j < X.cols(); j++)
		all[j] = lambda;
	return solve_weighted(X, y, all);
}

Vector normal_equation(const Matrix &X, const Vector &y, double lambda)
{
	Vector pen(X.cols());
	pen[0] = 0;
	for (int j = 1; j < X.cols(); j++)
		pen[j] = lambda;
	return solve_weighted(X, y, pen);
}

Vector least_squares(const Matrix &X, const Vector &y)
{
	return solve_ridge(X, y, 0);
}

}
