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
PORT_PACKAGES_arm = gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
PORT_PACKAGES_musl = musl-tools
# A build for another system unpacks these in its own folder.
SYSROOT_PACKAGES = libtommath-dev libtommath1 libxxhash-dev libcmocka-dev libcmocka0 \
                   libgmp-dev libgmp10 libmpfr-dev libmpfr6
SYSROOT_ARCHITECTURE_arm = arm64
SYSROOT_ARCHITECTURE_musl = amd64

CONFIGURE = cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
CTEST = ctest --parallel $(JOBS) --output-on-failure --no-tests=error
CLANG_BUILD = -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang-22 -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
SOURCE_FOLDERS = $(wildcard include src tools examples bench scripts)

.PHONY: all demo install package reference test test-build test-configure
.PHONY: test-bindings test-arm test-musl quick-arm quick-musl
.PHONY: sanitize self-host races fuzz bench lint lint-quick lint-tidy format ci-packages clean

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
	$(CTEST) --test-dir $(BUILD)

# The Python package and the Rust crates. Each check gets what it needs from PyPI or crates.io.
test-bindings: all
	bindings/python/check $(BUILD)
	bindings/rust/check $(BUILD)

# Configures a build for the system of tests/ports/$*.cmake: $(call configure_port,FOLDER,FLAGS)
define configure_port
@scripts/require $(TEST_PACKAGES) $(PORT_PACKAGES_$*)
scripts/sysroot $1/sysroot $(SYSROOT_ARCHITECTURE_$*) $(SYSROOT_PACKAGES)
cmake -S . -B $1 -G Ninja --log-level=WARNING --toolchain tests/ports/$*.cmake $2 \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DPLEAT_NATIVE_TOOL=$(abspath $(BUILD))/pleat-opt
endef

# The tests on 64-bit Arm under qemu, and with musl.
test-arm test-musl: test-%: all
	$(call configure_port,$(BUILD)-$*,-DCMAKE_BUILD_TYPE=Release)
	cmake --build $(BUILD)-$*
	$(CTEST) --test-dir $(BUILD)-$*

# Those of them that depend most on the system, in a build without optimization.
quick-arm quick-musl: quick-%: all
	$(call configure_port,$(BUILD)-quick-$*,-DCMAKE_BUILD_TYPE=None)
	cmake --build $(BUILD)-quick-$* --target quick-tests
	$(CTEST) --test-dir $(BUILD)-quick-$* --label-regex quick

# The tests again, with assertions, AddressSanitizer and UBSan. The last two flags save its runtime
# from recording false call stacks, and from watching each use of a thread-local variable.
sanitize:
	$(MAKE) test BUILD=$(BUILD)-sanitize CMAKE_FLAGS="-DCMAKE_BUILD_TYPE=None \
	    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
	    -DCMAKE_C_FLAGS='-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all \
	    -fno-omit-frame-pointer -ftls-model=initial-exec'"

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
	$(CTEST) --test-dir $(BUILD)-races --tests-regex '^threads$$'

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

# Races mlir-opt, measures the library as a JIT uses it, shows how the passes' times grow, and races
# xDSL from Python.
bench: test-configure
	@scripts/require time python3-numpy
	cmake --build $(BUILD) --target pleat pleat-opt bare-loop-bench jit-bench evaluation-bench
	bench/race.py $(BUILD)/pleat-opt --chart $(BUILD)/races.svg
	$(BUILD)/jit-bench
	bench/evaluation.py $(BUILD)/evaluation-bench
	bench/growth.py $(BUILD)/pleat-opt
	bindings/python/install $(BUILD) 'xdsl==0.75.*'
	$(BUILD)/python/venv/bin/python bindings/python/bench/race.py

# The bindings' own checks lint them.
lint: lint-quick lint-tidy

lint-quick:
	@scripts/require $(LINT_PACKAGES)
	find $(SOURCE_FOLDERS) tests -name '*.[ch]' | xargs clang-format-22 --dry-run --Werror
	scripts/unused.py
	flake8 $(SOURCE_FOLDERS) tests
	find $(SOURCE_FOLDERS) -name '*.py' | xargs -r mypy --strict

lint-tidy:
	@scripts/require $(LINT_PACKAGES)
	$(MAKE) test-configure BUILD=$(BUILD)-lint CMAKE_FLAGS="$(CLANG_BUILD)"
	find $(SOURCE_FOLDERS) tests -name '*.c' | \
	    xargs -P $(JOBS) -n 16 clang-tidy-22 -p $(BUILD)-lint --quiet

format:
	@scripts/require $(LINT_PACKAGES)
	find $(SOURCE_FOLDERS) tests -name '*.[ch]' | xargs clang-format-22 -i

# Targets that run side by side cannot each install their own.
ci-packages:
	@scripts/require $(BUILD_PACKAGES) $(TEST_PACKAGES) $(SANITIZER_PACKAGES) $(LINT_PACKAGES) \
	    $(PORT_PACKAGES_arm) $(PORT_PACKAGES_musl)

clean:
	rm -rf $(BUILD) $(addprefix $(BUILD)-,lint sanitize races fuzz arm musl quick-arm quick-musl)
