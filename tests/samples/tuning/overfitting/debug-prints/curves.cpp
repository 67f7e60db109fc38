#include "common.h"

namespace overfitting {

VectorXd fit_polynomial(const Data& data,int degree,double lambda){
    MatrixXd X=vander(data.x,degree);
    MatrixXd A=X.transpose()*X;
    for(int j=1;j<=degree;j++) A(j,j)+=lambda;
    return A.fullPivLu().solve(X.transpose()*data.y);
}

VectorXd weight_norms(const Data& data,int degree,const VectorXd& lambdas){
    vector<double> r;
    for(auto l:lambdas){
        auto t=fit_polynomial(data,degree,l);
        cout<<"lambda "<<l<<": "<<t.transpose()<<"\n";
        t[0]=0;
        r.push_back(t.norm());
    }
    return vec(r);
}

Curve degree_curve(const Data& train,const Data& validation,int max_degree){
    vector<double> a,b;
    for(int d=0;d<=max_degree;d++){
        auto t=fit_polynomial(train,d,0);
        a.push_back(err(train,t)); b.push_back(err(validation,t));
        printf("%2d %.4f %.4f\n",d,a[d],b[d]);
    }
    return {vec(a),vec(b)};
}

Curve lambda_curve(const Data& train,const Data& validation,int degree,const VectorXd& lambdas){
    vector<double> a,b;
    for(auto l:lambdas){
        auto t=fit_polynomial(train,degree,l);
        a.push_back(err(train,t)); b.push_back(err(validation,t));
    }
    return {vec(a),vec(b)};
}

Curve learning_curve(const Data& train,const Data& validation,int degree,double lambda,const vector<int>& sizes){
    vector<double> a,b;
    for(int n:sizes){
        Data s=train;
        s.x.conservativeResize(n); s.y.conservativeResize(n);
        auto t=fit_polynomial(s,degree,lambda);
        a.push_back(err(s,t)); b.push_back(err(validation,t));
    }
    return {vec(a),vec(b)};
}

BiasVariance bias_variance(const MatrixXd& P,const VectorXd& truth){
    double b=0,v=0;
    for(int j=0;j<P.cols();j++){
        VectorXd c=P.col(j);
        b+=pow(c.mean()-truth[j],2);
        v+=(c.array()-c.mean()).pow(2).sum()/c.size();
    }
    return {b/P.cols(),v/P.cols()};
}

}
