// A container's quota of processor time, read from a mock of the files of control groups.
#include <setjmp.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common.h"
#include "processors.h"

#include <cmocka.h>

static void put(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static uint64_t quota_as(const char *groups) {
    put("groups", groups);
    return processor_quota("groups", ".");
}

static void version_2_takes_the_least_on_the_way_up(void **state) {
    put("cpu.max", "max 100000\n");
    put("outer/cpu.max", "250000 100000\n");
    put("outer/inner/cpu.max", "800000 100000\n");
    assert_int_equal(quota_as("0::/outer/inner\n"), 3);
    assert_int_equal(quota_as("0::/\n"), UINT64_MAX);
    put("cpu.max", "5000 100000\n");
    assert_int_equal(quota_as("0::/\n"), 1);
}

static void version_1_with_the_group_mounted_as_the_root(void **state) {
    static const char groups[] = "3:cpuset:/\n2:cpu,cpuacct:/docker/1f\n";
    put("cpu/cpu.cfs_period_us", "50000\n");
    put("cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(quota_as(groups), UINT64_MAX);
    put("cpu/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(quota_as(groups), 4);
    assert_int_equal(quota_as("3:cpuset:/\n"), UINT64_MAX);
}

static void no_control_groups(void **state) {
    assert_int_equal(processor_quota("missing", "."), UINT64_MAX);
}

static int enter_mock(void **state) {
    static const char *const folders[] = {"mock", "mock/cpu", "mock/outer", "mock/outer/inner"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        mkdir(folders[i], S_IRWXU);
    return chdir("mock");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2_takes_the_least_on_the_way_up),
        cmocka_unit_test(version_1_with_the_group_mounted_as_the_root),
        cmocka_unit_test(no_control_groups),
    };
    return cmocka_run_group_tests(tests, enter_mock, NULL);
}
