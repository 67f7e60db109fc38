#include <bits/stdc++.h>
#include "ridge.hpp"
using namespace std;
using namespace Eigen;

namespace ridge {

double penalized_cost(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda){
    double J=0;
    for(int i=0;i<X.rows();i++) J+=pow(X.row(i).dot(theta)-y(i),2);
    J+=lambda*theta.tail(theta.size()-1).squaredNorm();
    return J/2/X.rows();
}

VectorXd penalized_gradient(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda){
    VectorXd g=VectorXd::Zero(X.cols());
    for(int i=0;i<X.rows();i++){
        double h=X.row(i)*theta;
        g+=(h-y(i))*X.row(i).transpose();
    }
    for(int j=1;j<g.size();j++) g(j)+=lambda*theta(j);
    g/=X.rows();
    return g;
}

Fit gradient_descent(const MatrixXd& X, const VectorXd& y, const VectorXd& start, double lambda, double alpha, const Stop& stop){
    VectorXd t=start;
    vector<double> h(1,penalized_cost(X,y,t,lambda));
    for(int i=0;i<stop.max_iterations;i++){
        t-=alpha*penalized_gradient(X,y,t,lambda);
        h.push_back(penalized_cost(X,y,t,lambda));
        if(i%1000==0) printf("iter %d cost %.6f\n",i,h.back());
        if(abs(h[i+1]-h[i])<stop.tolerance) break;
    }
    return Fit{t,h};
}

}

int main(){
    VectorXd x=VectorXd::LinSpaced(10,0,1);
    VectorXd y=(2*M_PI*x.array()).sin().matrix()+0.1*VectorXd::Random(10);
    MatrixXd X=ridge::polynomial_features(x,3);
    auto fit=ridge::gradient_descent(X,y,VectorXd::Zero(4),0.1,0.5,{5000,1e-12});
    cout<<fixed<<setprecision(4)<<fit.theta<<"\n";
    cout<<"gap "<<(fit.theta-ridge::normal_equation(X,y,0.1)).norm()<<endl;
    return 0;
}
