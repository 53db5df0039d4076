# What an OpenBench worker builds: one executable, with the net inside. See docs/tuning.md.
EXE ?= snail
# Set this to 1 on a branch for SPSA, to offer the search's numbers as options.
TUNING ?= 0

ROOT := ../..
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

# The worker passes CC=node, which npm must not take for a C compiler.
unexport CC CXX
export SNAIL_TUNING := $(TUNING)
export SNAIL_NET := $(if $(EVALFILE),$(abspath $(EVALFILE)))

.PHONY: all
all:
	cd $(ROOT) && npm ci && npm run build:exe
	node -e "require('fs').copyFileSync(process.argv[1], process.argv[2])" "$(ROOT)/build/snail$(SUFFIX)" "$(EXE)$(SUFFIX)"
