# `make demo`, `make test` and `make bench` do all their own set-up. See README.md.

CARGO ?= cargo
PYTHON ?= python3
PROFILE ?= release
BUILD := $(abspath $(or $(CARGO_TARGET_DIR),target)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE)))
LIBRARY ?= $(BUILD)/librekindle.so
LINK := -Iinclude -L$(dir $(LIBRARY)) -Wl,-rpath,$(dir $(LIBRARY)) -lrekindle -lm
CFLAGS ?= -O2 -std=c99 -Wall -Wextra
FILE ?= $(LIBRARY)
PREFIX ?= /usr/local
RANKS ?= 2
WITH_NCCL := -DWITH_NCCL -isystem $(or $(CUDA_HOME),/usr/local/cuda)/include -lnccl

export REKINDLE_LIBRARY := $(LIBRARY)
export CARGO PYTHON PROFILE PREFIX

.PHONY: library headers coverage demo digits data-parallel test lint bench torch7 install uninstall dist clean

library:
	$(CARGO) build --profile $(PROFILE)

headers:
	UPDATE_HEADERS=1 $(CARGO) test --profile $(PROFILE) --test headers

coverage: library
	$(PYTHON) scripts/coverage.py $(LIBRARY) >docs/coverage.md

$(BUILD)/programs/%: %.c library
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(filter %.c,$^) $(LINK) -o $@

demo: $(BUILD)/programs/examples/demo
	$< "$(FILE)"

digits: $(BUILD)/programs/examples/digits
	$< examples/data/digits.csv

$(BUILD)/programs/examples/digits: examples/training.c examples/network.c

data-parallel: library
	@mkdir -p $(BUILD)/programs
	mpicc $(CFLAGS) examples/data_parallel.c examples/training.c examples/network.c $(LINK) \
	  $(if $(NCCL),$(WITH_NCCL)) -o $(BUILD)/programs/$@
	mpiexec -n $(RANKS) $(BUILD)/programs/$@ examples/data/digits.csv

test: library
	scripts/test.sh

lint:
	scripts/lint.sh

bench: library
	$(PYTHON) bench/run.py $(BENCH)

# Into the Torch7 of `th`, or the prefix that TORCH names.
torch7: library
	$(dir $(LIBRARY))rekindle torch7 install $(if $(TORCH),"$(patsubst ~/%,$(HOME)/%,$(TORCH))")

# `sudo make install` often has no Cargo on its path, and installs what `make` built.
install dist: $(if $(shell command -v $(CARGO)),library)
install uninstall dist:
	scripts/install.sh $@

clean:
	rm -rf target hs-compat/dist-newstyle
