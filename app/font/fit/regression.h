/* Formulae fitted to the spacing and kerning of real fonts by models/train/spacing.py.
 *
 * Each is a sum of hinges: a hinge is a weighted sum of the features, or zero where that is
 * negative. Lengths go in and come out in units of GW_REGRESSION_UNIT. */
#pragma once

constexpr float GW_REGRESSION_UNIT = 100.0f;
constexpr int GW_N_HINGES = 32;

typedef struct {
    int n_features, n_results;
    const float (*hinges)[GW_N_HINGES];  /* a row for each feature, then one of constants */
    const float (*results)[GW_N_HINGES]; /* a row for each result */
} GwRegression;

extern const GwRegression gw_bearing_regression, gw_pair_regression;

void gw_regression_run(const GwRegression *regression, const float *features, float *results);
