#include <iostream>
#include <iomanip>
#include <cmath>
#include "ridge.hpp"
using namespace std;
using namespace Eigen;

double ridge::penalized_cost(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda){
    double m = y.size();
    VectorXd err = X*theta - y;
    double reg = theta.dot(theta) - theta(0)*theta(0);
    return 0.5*(err.dot(err) + lambda*reg)/m;
}

VectorXd ridge::penalized_gradient(const MatrixXd& X, const VectorXd& y, const VectorXd& theta, double lambda){
    double m = y.size();
    VectorXd err = X*theta - y;
    VectorXd grad = X.transpose()*err/m + (lambda/m)*theta;
    grad(0) = X.col(0).dot(err)/m; // bias has no penalty
    return grad;
}

ridge::Fit ridge::gradient_descent(const MatrixXd& X, const VectorXd& y, const VectorXd& start, double lambda, double alpha, const Stop& stop){
    Fit f;
    VectorXd w = start;
    double J = penalized_cost(X,y,w,lambda);
    f.history.push_back(J);
    bool done = false;
    for(int it=0; it<stop.max_iterations && !done; it++){
        VectorXd g = penalized_gradient(X,y,w,lambda);
        w = w - alpha*g;
        double Jnew = penalized_cost(X,y,w,lambda);
        f.history.push_back(Jnew);
        if(it%100==0) cout << "iter " << setw(5) << it << " cost " << setprecision(8) << Jnew << endl;
        done = abs(J-Jnew) < stop.tolerance;
        J = Jnew;
    }
    if(!done) cerr << "warning: did not converge" << endl;
    f.theta = w;
    return f;
}
