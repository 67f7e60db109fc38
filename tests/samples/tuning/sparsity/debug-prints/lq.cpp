#include <bits/stdc++.h>
#include "sparsity.hpp"
using namespace std;
using namespace Eigen;

namespace sparsity {

VectorXd bridge(const MatrixXd& X,const VectorXd& y,double lambda,double q){
    VectorXd w=(X.transpose()*X).lu().solve(X.transpose()*y);
    while(1){
        VectorXd old=w;
        for(int j=0;j<w.size();j++){
            w[j]=0;
            VectorXd xj=X.col(j);
            w[j]=lq_shrink(xj.dot(y-X*w)/xj.dot(xj),lambda/xj.dot(xj),q);
        }
        if((w-old).array().abs().maxCoeff()<=1e-10) return w;
    }
}

VectorXd best_subset(const MatrixXd& X,const VectorXd& y,double lambda){
    int n=X.cols();
    map<double,VectorXd> found;
    found[y.squaredNorm()]=VectorXd::Zero(n);
    for(int s=1;s<(1<<n);s++){
        bitset<16> on(s);
        MatrixXd E=MatrixXd::Zero(n,on.count());
        for(int j=0,k=0;j<n;j++) if(on[j]) E(j,k++)=1;
        MatrixXd A=X*E;
        VectorXd w=E*(A.transpose()*A).inverse()*A.transpose()*y;
        found[objective(X,y,w,lambda,0)]=w;
    }
    printf("best objective %g\n",found.begin()->first);
    return found.begin()->second;
}

VectorXd constrained(const MatrixXd& X,const VectorXd& y,double budget,double q){
    VectorXd w=X.fullPivHouseholderQr().solve(y);
    if(penalty(w,q)<=budget) return w;
    double l=0,r=y.squaredNorm()/budget;
    for(int it=0;it<60;it++){
        double m=(l+r)/2;
        if(q==1) w=bridge(X,y,m,1);
        else w=(X.transpose()*X+m*MatrixXd::Identity(X.cols(),X.cols())).inverse()*X.transpose()*y;
        if(penalty(w,q)>budget) l=m; else r=m;
    }
    return w;
}

}

int main(){
    mt19937 rng(1);
    normal_distribution<double> N(0,1);
    MatrixXd X=MatrixXd::NullaryExpr(20,4,[&](){return N(rng);});
    VectorXd y=X*Vector4d(2,0,-1,0);
    auto t0=chrono::steady_clock::now();
    cout<<sparsity::lasso(X,y,3).theta<<endl;
    cout<<chrono::duration<double>(chrono::steady_clock::now()-t0).count()<<" s\n";
}
