# Lets make work in this folder, and in a lesson's, by handing the command on to the course's.
FOLDER := $(if $(filter ../GNUmakefile,$(MAKEFILE_LIST)),$(lastword $(subst /, ,$(CURDIR))))
GOALS := $(or $(MAKECMDGOALS),help)

.PHONY: $(GOALS)
$(firstword $(GOALS)):
	@INAROW_FOLDER="$(FOLDER)" $(MAKE) --no-print-directory -C $(if $(FOLDER),../..,..) $(GOALS)
$(wordlist 2,99,$(GOALS)):
	@:
