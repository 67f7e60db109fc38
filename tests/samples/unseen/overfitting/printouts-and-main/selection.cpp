#include <algorithm>
#include "utils.h"

namespace overfitting {

MatrixXd standardize(const MatrixXd& train, const MatrixXd& other) {
    RowVectorXd mu = train.colwise().mean();
    RowVectorXd sd = ((train.rowwise() - mu).colwise().squaredNorm()/train.rows()).cwiseSqrt();
    for (int j = 0; j < sd.size(); j++) {
        if (sd(j) == 0) { mu(j) = 0; sd(j) = 1; }
    }
    return (other.rowwise() - mu)*sd.cwiseInverse().asDiagonal();
}

double cross_validate(const Data& data, int degree, double lambda, int folds) {
    int m = data.x.rows();
    double total = 0;
    for (int k = 0; k < folds; k++) {
        vector<int> tr, te;
        for (int i = 0; i < m; i++) {
            if (i % folds == k) te.push_back(i);
            else tr.push_back(i);
        }
        Data d;
        d.x = data.x(tr);
        d.y = data.y(tr);
        double e = getRMS(data.x(te), data.y(te), fit_polynomial(d, degree, lambda));
        total += e*e*te.size(); // folds can have different sizes
    }
    return sqrt(total/m);
}

double select_lambda(const Data& data, int degree, const VectorXd& lambdas, int folds) {
    vector<double> errs;
    for (int i = 0; i < lambdas.rows(); i++) {
        errs.push_back(cross_validate(data, degree, lambdas(i), folds));
        cout << "lambda=" << lambdas(i) << " cv=" << errs[i] << endl;
    }
    return lambdas(min_element(errs.begin(), errs.end()) - errs.begin());
}

// leave one out, using the hat matrix shortcut
VectorXd fit_and_predict(const Data& train, const VectorXd& x) {
    double best = INFINITY, bestLam = 0;
    int bestM = 0;
    for (int M = 1; M <= 9; M++) {
        MatrixXd X = makeX(train.x, M);
        for (double lam = 1e-6; lam < 5; lam *= 5) {
            MatrixXd A = X.transpose()*X;
            for (int j = 1; j <= M; j++) A(j,j) += lam;
            MatrixXd H = X*A.inverse()*X.transpose();
            double loo = ((train.y - H*train.y).array()/(1 - H.diagonal().array())).square().mean();
            if (loo < best) { best = loo; bestM = M; bestLam = lam; }
        }
    }
    show("picked degree", bestM);
    return makeX(x, bestM)*fit_polynomial(train, bestM, bestLam);
}

}
