#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Matrix {
    float *allocated, *elements;
    int64_t offset, sizes[2], strides[2];
} Matrix;

void _mlir_ciface_layer(Matrix *result, Matrix *x); // NOLINT: MLIR chose this name.

int main(void) {
    float input[] = {1, 10};
    Matrix x = {input, input, 0, {1, 2}, {2, 1}}, y;
    _mlir_ciface_layer(&y, &x);
    printf("%g %g %g\n", y.elements[0], y.elements[1], y.elements[2]);
    free(y.allocated);
}
