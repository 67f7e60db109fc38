#include <bits/stdc++.h>
#include "logistic.hpp"
using namespace std;
using namespace Eigen;
#define rep(i,n) for(int i=0;i<(int)(n);i++)

namespace logistic {

double sig(double z){ return 1/(1+exp(-z)); }

VectorXd sigmoid(const VectorXd& z){
    VectorXd r=z;
    for(auto& x:r) x=sig(x);
    return r;
}

MatrixXd map_features(const VectorXd& u,const VectorXd& v,int degree){
    vector<pair<int,int>> powers;
    rep(i,degree+1) rep(j,i+1) powers.push_back({i-j,j});
    MatrixXd X(u.size(),powers.size());
    rep(r,u.size()){
        vector<double> row;
        for(auto [a,b]:powers) row.push_back(pow(u[r],a)*pow(v[r],b));
        X.row(r)=Map<RowVectorXd>(row.data(),row.size());
    }
    return X;
}

VectorXd predict(const MatrixXd& X,const VectorXd& theta){
    VectorXd p=VectorXd::Zero(X.rows());
    rep(i,X.rows()) if(theta.dot(X.row(i))>=0) p[i]=1;
    return p;
}

double penalized_cost(const MatrixXd& X,const VectorXd& y,const VectorXd& theta,double lambda){
    double J=0;
    rep(i,X.rows()){
        double z=(X.row(i)*theta).value();
        if(y[i]==1) z=-z;
        J+=max(z,0.0)+log1p(exp(-abs(z)));
    }
    return (J+lambda/2*theta.tail(theta.size()-1).array().pow(2).sum())/X.rows();
}

VectorXd penalized_gradient(const MatrixXd& X,const VectorXd& y,const VectorXd& theta,double lambda){
    VectorXd g=lambda*theta;
    g[0]=0;
    rep(i,X.rows()){
        VectorXd xi=X.row(i);
        double z=theta.transpose()*xi;
        g+=(sig(z)-y[i])*xi;
    }
    return g/X.rows();
}

MatrixXd penalized_hessian(const MatrixXd& X,const VectorXd& theta,double lambda){
    int n=X.cols();
    MatrixXd H=MatrixXd::Zero(n,n);
    rep(i,X.rows()){
        double h=sig(X.row(i).dot(theta));
        H+=h*(1-h)*X.row(i).transpose()*X.row(i);
    }
    H.block(1,1,n-1,n-1)+=lambda*MatrixXd::Identity(n-1,n-1);
    return H*(1.0/X.rows());
}

}
