#include "utils.h"

namespace overfitting {

VectorXd fit_polynomial(const Data& data, int degree, double lambda) {
    MatrixXd X = makeX(data.x, degree);
    MatrixXd reg = lambda*MatrixXd::Identity(degree+1, degree+1);
    reg(0,0) = 0;
    MatrixXd XtX = X.transpose()*X;
    VectorXd Xty = X.transpose()*data.y;
    //return (XtX + reg).inverse()*Xty;
    return (XtX + reg).llt().solve(Xty);
}

VectorXd weight_norms(const Data& data, int degree, const VectorXd& lambdas) {
    MatrixXd W(degree+1, lambdas.rows());
    for (int i = 0; i < lambdas.rows(); i++) W.col(i) = fit_polynomial(data, degree, lambdas(i));
    show("weights", W);
    W.row(0).setZero();
    return W.colwise().norm().transpose();
}

Curve degree_curve(const Data& train, const Data& validation, int max_degree) {
    MatrixXd table(max_degree+1, 2);
    for (int M = 0; M <= max_degree; M++) {
        VectorXd w = fit_polynomial(train, M, 0);
        table.row(M) << getRMS(train.x, train.y, w), getRMS(validation.x, validation.y, w);
    }
    show("train / val", table);
    return {table.col(0), table.col(1)};
}

Curve lambda_curve(const Data& train, const Data& validation, int degree, const VectorXd& lambdas) {
    MatrixXd table(lambdas.rows(), 2);
    for (int i = 0; i < lambdas.rows(); i++) {
        VectorXd w = fit_polynomial(train, degree, lambdas(i));
        table.row(i) << getRMS(train.x, train.y, w), getRMS(validation.x, validation.y, w);
    }
    return {table.col(0), table.col(1)};
}

Curve learning_curve(const Data& train, const Data& validation, int degree, double lambda, const vector<int>& sizes) {
    MatrixXd table((int)sizes.size(), 2);
    for (int i = 0; i < table.rows(); i++) {
        VectorXd x = train.x.segment(0, sizes[i]), y = train.y.segment(0, sizes[i]);
        VectorXd w = fit_polynomial({x, y}, degree, lambda);
        table.row(i) << getRMS(x, y, w), getRMS(validation.x, validation.y, w);
    }
    return {table.col(0), table.col(1)};
}

BiasVariance bias_variance(const MatrixXd& predictions, const VectorXd& truth) {
    MatrixXd P = predictions.transpose();
    VectorXd avg = P.rowwise().mean();
    double b = (avg - truth).cwiseAbs2().mean();
    double v = (P.colwise() - avg).cwiseAbs2().rowwise().mean().mean();
    return {b, v};
}

}
