#pragma once
#include <iostream>
#include <cmath>
#include <string>
#include "overfitting.hpp"
using namespace std;
using namespace Eigen;

inline MatrixXd makeX(VectorXd x, int M) {
    MatrixXd X(x.rows(), M+1);
    for (int j = 0; j <= M; j++) X.col(j) = pow(x.array(), (double)j);
    return X;
}

inline double getRMS(VectorXd x, VectorXd y, VectorXd w) {
    VectorXd diff = makeX(x, w.rows()-1)*w - y;
    return sqrt(diff.dot(diff)/diff.rows());
}

template <typename T>
void show(string name, const T& thing) {
    cout << name << ": " << thing << endl;
}
