#include <iostream>
#include <cmath>
#include <Eigen/Dense>
#include <Eigen/SVD>
#include "ridge.hpp"
using namespace std;
using namespace Eigen;

MatrixXd ridge::polynomial_features(const VectorXd& x, int degree){
    MatrixXd feats(x.rows(), degree+1);
    for(int d=0; d<degree+1; d++){
        feats.col(d) = x.array().pow(d);
    }
    //cout << feats << endl;
    return feats;
}

double ridge::rms_error(const MatrixXd& X, const VectorXd& y, const VectorXd& theta){
    VectorXd err = y - X*theta;
    double mse = err.array().pow(2).mean();
    return sqrt(mse);
}

VectorXd ridge::least_squares(const MatrixXd& X, const VectorXd& y){
    // from the Eigen least squares page
    VectorXd w = X.bdcSvd(ComputeThinU | ComputeThinV).solve(y);
    cout << "least squares: " << w.transpose() << endl;
    return w;
}

VectorXd ridge::solve_ridge(const MatrixXd& X, const VectorXd& y, double lambda){
    JacobiSVD<MatrixXd> svd(X, ComputeThinU | ComputeThinV);
    ArrayXd s = svd.singularValues();
    VectorXd shrink = s / (s*s + lambda);
    return svd.matrixV() * shrink.asDiagonal() * svd.matrixU().transpose() * y;
}

VectorXd ridge::normal_equation(const MatrixXd& X, const VectorXd& y, double lambda){
    MatrixXd A = X.transpose()*X;
    for(int i=1; i<A.rows(); i++) A(i,i) += lambda;
    cout << "A is " << A.rows() << "x" << A.cols() << ", lambda = " << lambda << endl;
    return A.ldlt().solve(X.transpose()*y);
}

VectorXd ridge::solve_weighted(const MatrixXd& X, const VectorXd& y, const VectorXd& penalties){
    MatrixXd A = X.transpose()*X;
    A.diagonal() += penalties;
    return A.ldlt().solve(X.transpose()*y);
}
