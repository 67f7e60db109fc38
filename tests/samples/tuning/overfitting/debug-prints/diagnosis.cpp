#include "common.h"

namespace overfitting {

Diagnosis diagnose(const Data& train,const Data& validation,int degree,double lambda,double noise){
    auto t=fit_polynomial(train,degree,lambda);
    double a=err(train,t)/noise,b=err(validation,t)/noise;
    dbg(a); dbg(b);
    if(a>1.7) return Diagnosis::Underfit;
    if(b>1.7) return Diagnosis::Overfit;
    return Diagnosis::GoodFit;
}

Progress read_history(const vector<double>& h,double tolerance){
    if(!vec(h).allFinite()||h.back()>h[0]) return Progress::Diverging;
    return abs(h.end()[-1]-h.end()[-2])<tolerance?Progress::Converged:Progress::StillFalling;
}

HugeLambda huge_lambda_effect(){ return HugeLambda::Underfits; }
Monitor what_to_monitor(){ return Monitor::LossPlusPenalty; }

}

int main(){
    VectorXd x=VectorXd::LinSpaced(25,-1,1);
    VectorXd y=(3*x).array().sin()+0.2*ArrayXd::Random(25);
    MatrixXd table(25,3);
    table<<x,y,overfitting::fit_and_predict({x,y},x);
    cout<<setprecision(3)<<table<<endl;
}
