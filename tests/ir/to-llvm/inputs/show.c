// What the tests that run lowered code print with.
#include <stdint.h>
#include <stdio.h>

void show(int64_t number);
void show_float(double number);

void show(int64_t number) {
    printf("%lld\n", (long long)number);
}

void show_float(double number) {
    printf("%g\n", number);
}
