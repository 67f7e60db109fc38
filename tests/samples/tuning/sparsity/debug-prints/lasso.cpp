#include <bits/stdc++.h>
#include "sparsity.hpp"
using namespace std;
using namespace Eigen;
const double EPS=1e-10;

namespace sparsity {

Fit lasso(const MatrixXd& X,const VectorXd& y,double lambda){
    VectorXd w=VectorXd::Zero(X.cols()),r=y;
    VectorXd sq=X.array().square().colwise().sum();
    vector<double> h={objective(X,y,w,lambda,1)};
    while(1){
        double mx=0;
        for(int j=0;j<X.cols();j++){
            double rho=X.col(j).transpose()*r;
            double nw=soft_threshold(rho+sq[j]*w[j],lambda/2)/sq[j];
            r-=X.col(j)*(nw-w[j]);
            mx=max(mx,abs(nw-w[j]));
            w[j]=nw;
        }
        h.push_back(objective(X,y,w,lambda,1));
        if(mx<=EPS) break;
    }
    cerr<<"lasso: "<<h.size()<<" sweeps, w = "<<w.transpose()<<endl;
    return {w,h};
}

double lambda_max(const MatrixXd& X,const VectorXd& y){
    VectorXd c=X.transpose()*y;
    return 2*max(c.maxCoeff(),-c.minCoeff());
}

MatrixXd lasso_path(const MatrixXd& X,const VectorXd& y,const VectorXd& lambdas){
    MatrixXd P(lambdas.size(),X.cols());
    for(int k=0;k<lambdas.size();k++) P.row(k)=lasso(X,y,lambdas[k]).theta.transpose();
    P.transposeInPlace();
    IOFormat neat(4,0,", ","\n","[","]");
    cout<<P.format(neat)<<"\n";
    return P;
}

// elastic net is a lasso with extra rows
VectorXd elastic_net(const MatrixXd& X,const VectorXd& y,double l1,double l2){
    int m=X.rows(),n=X.cols();
    MatrixXd A(m+n,n);
    VectorXd b(m+n);
    A<<X,MatrixXd::Identity(n,n)*sqrt(l2);
    b<<y,VectorXd::Zero(n);
    return lasso(A,b,l1).theta;
}

VectorXd logistic_lasso(const MatrixXd& X,const VectorXd& y,double lambda){
    double eta=4/(X.transpose()*X).trace();
    VectorXd w=VectorXd::Zero(X.cols());
    while(1){
        VectorXd p=(X*w).unaryExpr([](double z){return 1/(1+exp(-z));});
        VectorXd v=w-eta*X.transpose()*(p-y);
        for(double& x:v) x=soft_threshold(x,eta*lambda);
        if((v-w).norm()<=EPS) return v;
        w=v;
    }
}

}
