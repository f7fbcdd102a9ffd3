# The commands of the README, in front of CMake. Each installs the Debian packages that it lacks.
BUILD ?= build
PREFIX ?= /usr/local
CMAKE_FLAGS ?= -DCMAKE_BUILD_TYPE=Release
JOBS ?= $(shell nproc)

BUILD_PACKAGES = gcc libc6-dev cmake ninja-build libtommath-dev libxxhash-dev
TEST_PACKAGES = python3 libcmocka-dev libgmp-dev libmpfr-dev llvm-22-tools mlir-22-tools clang-22
LINT_PACKAGES = clang-format-22 clang-tidy-22 flake8 mypy

CONFIGURE = cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
SOURCE_FOLDERS = $(wildcard include src tools examples bench scripts)

.PHONY: all demo test test-build test-configure sanitize lint format clean

all:
	@scripts/require $(BUILD_PACKAGES)
	$(CONFIGURE) -DPLEAT_TESTS=OFF
	cmake --build $(BUILD)

demo: all
	@echo "Before:" && cat examples/demo.mlir
	@echo && echo "After --canonicalize --cse:"
	@$(BUILD)/pleat-opt --canonicalize --cse examples/demo.mlir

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

lint: test-configure
	@scripts/require $(LINT_PACKAGES)
	find $(SOURCE_FOLDERS) tests -name '*.[ch]' | xargs clang-format-22 --dry-run --Werror
	flake8 $(SOURCE_FOLDERS) tests
	find $(SOURCE_FOLDERS) -name '*.py' | xargs -r mypy --strict
	find $(SOURCE_FOLDERS) tests -name '*.c' | \
	    xargs -P $(JOBS) -n 16 clang-tidy-22 -p $(BUILD) --quiet

format:
	@scripts/require $(LINT_PACKAGES)
	find $(SOURCE_FOLDERS) tests -name '*.[ch]' | xargs clang-format-22 -i

clean:
	rm -rf $(BUILD) $(BUILD)-sanitize
