#ifndef HELPERS_H
#define HELPERS_H

#include "logistic.hpp"

double row_score(const logistic::Matrix &X, int i, const logistic::Vector &theta);
double squash(double z);
double mean_loss(const logistic::Matrix &X, const logistic::Vector &y, const logistic::Vector &theta);
double sum_squares(const logistic::Vector &theta, int from);

#endif
