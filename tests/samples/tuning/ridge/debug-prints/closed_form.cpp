#include <bits/stdc++.h>
#include "ridge.hpp"
using namespace std;
using namespace Eigen;

namespace ridge {

MatrixXd polynomial_features(const VectorXd& x, int degree){
    MatrixXd X(x.size(), degree+1);
    for(int i=0;i<x.size();i++){
        RowVectorXd r(degree+1);
        for(int j=0;j<=degree;j++) r(j)=pow(x(i),j);
        X.row(i)=r;
    }
    cout<<"features: "<<X.rows()<<" x "<<X.cols()<<endl;
    return X;
}

double rms_error(const MatrixXd& X, const VectorXd& y, const VectorXd& theta){
    VectorXd e=X*theta-y;
    return sqrt((e.transpose()*e)(0,0)/e.size());
}

VectorXd least_squares(const MatrixXd& X, const VectorXd& y){
    MatrixXd Xt=X.transpose();
    return (Xt*X).lu().solve(Xt*y);
}

VectorXd solve_ridge(const MatrixXd& X, const VectorXd& y, double lambda){
    MatrixXd I=MatrixXd::Identity(X.cols(),X.cols());
    MatrixXd A=X.transpose()*X+I*lambda;
    cerr<<"det = "<<A.determinant()<<"\n";
    VectorXd b=X.transpose()*y;
    return A.partialPivLu().solve(b);
}

VectorXd normal_equation(const MatrixXd& X, const VectorXd& y, double lambda){
    int n=X.cols();
    MatrixXd L=MatrixXd::Zero(n,n);
    L.bottomRightCorner(n-1,n-1).setIdentity();
    VectorXd theta=(X.transpose()*X+lambda*L).fullPivLu().solve(X.transpose()*y);
    cout<<"theta = "<<theta.transpose()<<endl;
    return theta;
}

VectorXd solve_weighted(const MatrixXd& X, const VectorXd& y, const VectorXd& penalties){
    MatrixXd A=X.transpose()*X+MatrixXd(penalties.asDiagonal());
    MatrixXd inv=A.inverse();
    return inv*X.transpose()*y;
}

}
