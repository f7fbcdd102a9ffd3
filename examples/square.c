#include <stdio.h>

static int square(int x) {
    return x * x;
}

int main(void) {
    struct {
        int side, area;
    } plot = {7};
    plot.area = square(plot.side);
    printf("%d\n", plot.area);
}
