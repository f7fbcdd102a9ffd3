# The commands of the README, in front of CMake. Each installs the Debian packages that it lacks.
BUILD ?= build
PREFIX ?= /usr/local
CMAKE_FLAGS ?= -DCMAKE_BUILD_TYPE=Release
JOBS ?= $(shell nproc)
FUZZ_SECONDS ?= 1200
FUZZ_PROGRAMS ?= 5000

BUILD_PACKAGES = gcc libc6-dev cmake ninja-build libtommath-dev libxxhash-dev
DEB_PACKAGES = dpkg-dev file
TEST_PACKAGES = python3 libcmocka-dev libgmp-dev libmpfr-dev llvm-22-tools mlir-22-tools clang-22 \
                llvm-22 gdb g++ git pkgconf lintian $(DEB_PACKAGES)
SANITIZER_PACKAGES = libclang-rt-22-dev
LINT_PACKAGES = clang-format-22 clang-tidy-22 flake8 mypy

CONFIGURE = cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
CLANG_BUILD = -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang-22 -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
SOURCE_FOLDERS = $(wildcard include src tools examples bench scripts)

.PHONY: all demo install package reference test test-build test-configure
.PHONY: sanitize self-host races fuzz bench lint format clean

all:
	@scripts/require $(BUILD_PACKAGES)
	$(CONFIGURE) -DPLEAT_TESTS=OFF
	cmake --build $(BUILD)

demo: all
	@echo "Before:" && cat examples/demo.mlir
	@echo && echo "After --canonicalize --cse:"
	@$(BUILD)/pleat-opt --canonicalize --cse examples/demo.mlir

install: all
	cmake --install $(BUILD) --prefix $(PREFIX) --strip

package: all
	@scripts/require $(DEB_PACKAGES)
	cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)

# Writes docs/reference anew from the definitions of the ops and passes.
reference: test-configure
	cmake --build $(BUILD) --target write-reference
	$(BUILD)/write-reference docs/reference

test-configure:
	@scripts/require $(BUILD_PACKAGES) $(TEST_PACKAGES)
	$(CONFIGURE) -DPLEAT_TESTS=ON

test-build: test-configure
	cmake --build $(BUILD)

test: test-build
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error

# The tests again, with assertions, AddressSanitizer and UBSan.
sanitize:
	$(MAKE) test BUILD=$(BUILD)-sanitize CMAKE_FLAGS="-DCMAKE_BUILD_TYPE=None \
	    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
	    -DCMAKE_C_FLAGS='-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'"

# Builds pleat-opt with itself, and runs the IR tests on that.
self-host: test-build
	scripts/self_host.py $(BUILD)
	/usr/lib/llvm-22/bin/lit -sv -Dbuild=$(BUILD)/self-host tests/ir

# The tests of threads, with ThreadSanitizer.
races:
	@scripts/require $(SANITIZER_PACKAGES)
	$(MAKE) test-configure BUILD=$(BUILD)-races CMAKE_FLAGS="$(CLANG_BUILD) \
	    -DCMAKE_C_FLAGS='-g1 -fsanitize=thread'"
	cmake --build $(BUILD)-races --target pleat-opt
	ctest --test-dir $(BUILD)-races --tests-regex '^threads$$' --output-on-failure --no-tests=error

# Each fuzz target in turn, a long check of the rules, and random programs. The inputs that the
# fuzzers find stay for next time.
fuzz:
	@scripts/require $(SANITIZER_PACKAGES)
	$(MAKE) test-configure BUILD=$(BUILD)-fuzz CMAKE_FLAGS="$(CLANG_BUILD) -DCMAKE_C_FLAGS='-O1 -g1 \
	    -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'"
	cmake --build $(BUILD)-fuzz --target parse_fuzzer canonicalize_fuzzer passes_fuzzer \
	    bytecode_fuzzer calls_fuzzer
	tests/fuzz/run $(BUILD)-fuzz $(FUZZ_SECONDS)
	$(MAKE) test-build
	tests/variation/check.py $(BUILD) --seed 1 --rounds 30 --seconds $(FUZZ_SECONDS)
	tests/random/compare.py $(BUILD) --count $(FUZZ_PROGRAMS)

# Races mlir-opt, measures the library as a JIT uses it, and shows how the passes' times grow.
bench: test-configure
	@scripts/require time python3-numpy
	cmake --build $(BUILD) --target pleat-opt bare-loop-bench jit-bench evaluation-bench
	bench/race.py $(BUILD)/pleat-opt --chart $(BUILD)/races.svg
	$(BUILD)/jit-bench
	bench/evaluation.py $(BUILD)/evaluation-bench
	bench/growth.py $(BUILD)/pleat-opt

lint:
	@scripts/require $(LINT_PACKAGES)
	$(MAKE) test-configure BUILD=$(BUILD)-lint CMAKE_FLAGS="$(CLANG_BUILD)"
	find $(SOURCE_FOLDERS) tests -name '*.[ch]' | xargs clang-format-22 --dry-run --Werror
	scripts/unused.py
	flake8 $(SOURCE_FOLDERS) tests
	find $(SOURCE_FOLDERS) -name '*.py' | xargs -r mypy --strict
	find $(SOURCE_FOLDERS) tests -name '*.c' | \
	    xargs -P $(JOBS) -n 16 clang-tidy-22 -p $(BUILD)-lint --quiet

format:
	@scripts/require $(LINT_PACKAGES)
	find $(SOURCE_FOLDERS) tests -name '*.[ch]' | xargs clang-format-22 -i

clean:
	rm -rf $(BUILD) $(BUILD)-lint $(BUILD)-sanitize $(BUILD)-races $(BUILD)-fuzz
