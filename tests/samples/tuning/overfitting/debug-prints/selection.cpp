#include "common.h"

namespace overfitting {

MatrixXd standardize(const MatrixXd& train,const MatrixXd& other){
    MatrixXd R=other;
    for(int j=0;j<R.cols();j++){
        set<double> seen(train.col(j).begin(),train.col(j).end());
        if(seen.size()==1) continue;
        double mu=train.col(j).sum()/train.rows();
        double sd=(train.col(j)-VectorXd::Constant(train.rows(),mu)).norm()/sqrt(train.rows());
        R.col(j).array()-=mu;
        R.col(j)/=sd;
    }
    return R;
}

double cross_validate(const Data& data,int degree,double lambda,int folds){
    int m=data.x.size();
    MatrixXd X=vander(data.x,degree);
    VectorXd res(m);
    for(int f=0;f<folds;f++){
        vector<double> xs,ys;
        for(int i=0;i<m;i++) if(i%folds!=f) xs.push_back(data.x[i]),ys.push_back(data.y[i]);
        VectorXd t=fit_polynomial({vec(xs),vec(ys)},degree,lambda);
        for(int i=f;i<m;i+=folds) res[i]=X.row(i).dot(t)-data.y[i];
    }
    return sqrt(res.squaredNorm()/m);
}

double select_lambda(const Data& data,int degree,const VectorXd& lambdas,int folds){
    vector<pair<double,double>> v;
    for(auto l:lambdas) v.emplace_back(cross_validate(data,degree,l,folds),l);
    sort(v.begin(),v.end());
    dbg(v[0].first);
    return v[0].second;
}

VectorXd fit_and_predict(const Data& train,const VectorXd& x){
    tuple<double,int,double> best{1e18,1,0};
    for(int d=2;d<=9;d++) for(int e=-6;e<0;e++){
        double l=pow(10,e);
        best=min(best,make_tuple(cross_validate(train,d,l,10),d,l));
    }
    auto [score,d,l]=best;
    dbg(d);
    return vander(x,d)*fit_polynomial(train,d,l);
}

}
