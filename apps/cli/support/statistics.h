/* The mean of a sample with its 95% interval, and rounding for figures that people read. */
#ifndef VOIDHELM_CLI_SUPPORT_STATISTICS_H
#define VOIDHELM_CLI_SUPPORT_STATISTICS_H

/* The normal distribution's 97.5th percentile. */
#define NORMAL_95 1.959963984540054

/* A zeroed one is empty. */
typedef struct sample {
    double count, sum, squares;
} sample;

void sample_add(sample *values, double value);
double sample_mean(sample values);

/* Half the width of the mean's interval, by Student's t. Infinite for fewer than two values. */
double sample_error(sample values);

/* To so many significant digits. It goes through text, so typing the figure gives the same bits. */
double round_to_digits(double value, int digits);

#endif
