#include "regression.h"

#include <string.h>

void gw_regression_run(const GwRegression *regression, const float *features, float *results)
{
    float hinges[GW_N_HINGES];
    memcpy(hinges, regression->hinges[regression->n_features], sizeof hinges);
    for (int feature = 0; feature < regression->n_features; feature++)
        for (int i = 0; i < GW_N_HINGES; i++)
            hinges[i] += features[feature] * regression->hinges[feature][i];
    for (int i = 0; i < GW_N_HINGES; i++)
        hinges[i] = hinges[i] > 0 ? hinges[i] : 0;

    for (int result = 0; result < regression->n_results; result++) {
        float sum = 0;
        for (int i = 0; i < GW_N_HINGES; i++)
            sum += hinges[i] * regression->results[result][i];
        results[result] = sum;
    }
}
