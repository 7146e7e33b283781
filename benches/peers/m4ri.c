/* Times M4RI on the matrix in a P4 file, and prints the rank and the seconds of its fastest
 * method. Given two files, it times their product, and prints the sum of the places of its ones.
 * The seconds are CPU time. M4RI is only a yardstick: the crate never links it.
 *
 * usage: m4ri FILE REDUCED RUNS
 *        m4ri LEFT RIGHT */

#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static mzd_t *read_matrix(const char *path) {
    FILE *file = fopen(path, "rb");
    int rows, cols, byte = 0;
    if (!file || fscanf(file, "P4 %d %d", &cols, &rows) != 2 || getc(file) == EOF) return NULL;
    mzd_t *matrix = mzd_init(rows, cols);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (col % 8 == 0 && (byte = getc_unlocked(file)) == EOF) return NULL;
            mzd_write_bit(matrix, row, col, byte >> (7 - col % 8) & 1);
        }
    }
    fclose(file);
    return matrix;
}

static int multiply(const mzd_t *left, const mzd_t *right) {
    if (!left || !right) return 2;
    double start = now();
    mzd_t *product = mzd_mul(NULL, left, right, 0);
    double seconds = now() - start;
    long places = 0;
    for (long row = 0; row < product->nrows; row++) {
        for (long col = 0; col < product->ncols; col++) {
            places += mzd_read_bit(product, row, col) * (row * product->ncols + col);
        }
    }
    printf("%ld %.9f\n", places, seconds);
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 3) return multiply(read_matrix(argv[1]), read_matrix(argv[2]));
    mzd_t *matrix = argc == 4 ? read_matrix(argv[1]) : NULL;
    if (!matrix) return 2;
    int reduced = atoi(argv[2]), rank = 0;
    double best = 1e9;
    for (int run = 0; run < 2 * atoi(argv[3]); run++) {
        mzd_t *copy = mzd_copy(NULL, matrix);
        double start = now();
        rank = run % 2 ? mzd_echelonize_pluq(copy, reduced) : mzd_echelonize_m4ri(copy, reduced, 0);
        double seconds = now() - start;
        if (seconds < best) best = seconds;
        mzd_free(copy);
    }
    printf("%d %.9f\n", rank, best);
    return 0;
}
