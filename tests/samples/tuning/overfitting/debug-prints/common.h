#pragma once
#include <bits/stdc++.h>
#include "overfitting.hpp"
using namespace std;
using namespace Eigen;
#define dbg(x) cerr<<#x<<" = "<<(x)<<endl

inline MatrixXd vander(VectorXd x,int d){
    MatrixXd X(x.size(),d+1);
    for(int i=0;i<x.size();i++) for(int j=0;j<=d;j++) X(i,j)=pow(x[i],j);
    return X;
}

inline double err(overfitting::Data d,VectorXd t){
    VectorXd e=d.y-vander(d.x,t.size()-1)*t;
    return sqrt(e.array().pow(2).sum()/e.size());
}

inline VectorXd vec(vector<double> v){ return VectorXd::Map(v.data(),v.size()); }
