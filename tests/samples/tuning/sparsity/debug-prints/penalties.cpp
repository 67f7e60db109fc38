#include <bits/stdc++.h>
#include "sparsity.hpp"
using namespace std;
using namespace Eigen;

namespace sparsity {

double penalty(const VectorXd& w,double q){
    if(q==0) return w.size()-(w.array()==0).count();
    return pow(abs(w.array()),q).sum();
}

double objective(const MatrixXd& X,const VectorXd& y,const VectorXd& w,double lambda,double q){
    return pow((y-X*w).norm(),2)+lambda*penalty(w,q);
}

double soft_threshold(double z,double t){
    return ((z>0)-(z<0))*max(abs(z)-t,0.0);
}

double lq_shrink(double z,double t,double q){
    if(t==0||z==0) return z;
    if(q==0) return z*z>t?z:0;
    if(q==1) return soft_threshold(z,t/2);
    double a=abs(z),l=0,r=a;
    if(q<1) l=min(a,pow(t*q*(1-q)/2,1/(2-q)));
    for(int it=0;it<70;it++){
        double m=(l+r)/2;
        if(2*(a-m)>t*q*pow(m,q-1)) l=m; else r=m;
    }
    if(q<1&&t*pow(r,q)>r*(2*a-r)) return 0;
    return copysign(r,z);
}

}
