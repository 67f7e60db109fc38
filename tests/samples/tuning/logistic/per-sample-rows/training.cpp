#include <bits/stdc++.h>
#include "logistic.hpp"
using namespace std;
using namespace Eigen;

namespace logistic {

Fit gradient_descent(const MatrixXd& X,const VectorXd& y,const VectorXd& start,double lambda,double alpha,const Stop& stop){
    Fit f={start,{penalized_cost(X,y,start,lambda)}};
    for(int i=0;i<stop.max_iterations;i++){
        VectorXd g=penalized_gradient(X,y,f.theta,lambda);
        f.theta-=g*alpha;
        f.history.push_back(penalized_cost(X,y,f.theta,lambda));
        if(fabs(f.history[i]-f.history[i+1])<stop.tolerance) break;
    }
    cerr<<"descent took "<<f.history.size()-1<<" steps\n";
    return f;
}

Fit newton(const MatrixXd& X,const VectorXd& y,const VectorXd& start,double lambda,const Stop& stop){
    Fit f={start,{penalized_cost(X,y,start,lambda)}};
    for(int i=0;i<stop.max_iterations;i++){
        VectorXd g=penalized_gradient(X,y,f.theta,lambda);
        f.theta-=penalized_hessian(X,f.theta,lambda).fullPivLu().solve(g);
        f.history.push_back(penalized_cost(X,y,f.theta,lambda));
        cout<<setw(3)<<i<<" |g| = "<<g.norm()<<" theta = "<<f.theta.transpose()<<endl;
        if(fabs(f.history[i]-f.history[i+1])<stop.tolerance) break;
    }
    return f;
}

}

int main(){
    MatrixXd X(4,2);
    X<<1,-2, 1,-1, 1,1, 1,2;
    VectorXd y(4);
    y<<0,1,0,1;
    auto f=logistic::newton(X,y,VectorXd::Zero(2),0.5,{20,1e-10});
    cout<<"correct: "<<(logistic::predict(X,f.theta).array()==y.array()).count()<<endl;
}
