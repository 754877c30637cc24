# Short names for the course's commands. CMake does the building; `make help` lists them all.

COMMANDS := check watch list hint trace debug solution reset run play arena firmware sim flash \
    project submit grade tournament handout gradescope
OTHERS := help start restore test test-systems doctor lint bench pictures package maintainer docs \
    web serve translation build/stamp $(filter lesson,$(firstword $(MAKECMDGOALS)))
.PHONY: $(COMMANDS) $(OTHERS)
MAKEFLAGS += --no-builtin-rules --no-print-directory
CORES = $(shell getconf _NPROCESSORS_ONLN)

help:
	@. tools/make/words.sh && show_help

# The tool looks at all that was typed, such as the 09 of `make check 09`, so that no slip is missed.
TYPED := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
WORDS := $(filter-out $(COMMANDS) $(OTHERS),$(MAKECMDGOALS))
export INAROW_WORDS := $(WORDS)

$(COMMANDS):
	@sh tools/make/build.sh checker $@ && \
	    INAROW_TYPED="$(strip $(TYPED))" exec build/inarow $@ --make-variables

ifneq ($(WORDS),)
.PHONY: $(WORDS)
$(WORDS):
	@$(if $(filter $(COMMANDS) test,$(MAKECMDGOALS))$(filter lesson,$(OTHERS)),:,\
	    sh tools/make/refuse.sh command "$$INAROW_WORDS")
endif

build/stamp:
	@sh tools/make/build.sh checker $(FOR)

start:
	@sh tools/setup.sh install student
	@sh tools/make/build.sh checker
	@build/inarow start --make-variables

restore:
	@sh tools/make/originals.sh restore

doctor:
	@sh tools/setup.sh doctor

# Further back, as in `make check lesson 09`, it is only a word.
ifneq ($(filter lesson,$(OTHERS)),)
lesson:
	@sh tools/make/lesson.sh new "$${INAROW_WORDS:-$$NAME}"
endif

lint bench pictures: maintainer

test-systems:
	@sh tests/systems/run.sh $(SYSTEMS)

maintainer:
	@test -d tests/rig || sh tools/make/refuse.sh maintainer
	@sh tools/setup.sh install all
	@sh tools/make/build.sh checker
	@cmake -S . -B build >/dev/null

export INAROW_TESTED := $(or $(filter-out lesson,$(WORDS)),$(LESSON),$(LESSONS),$(INAROW_FOLDER))
ifneq ($(INAROW_TESTED),)
test:
	@sh tools/make/lesson.sh test "$$INAROW_TESTED"
else
# More tests than cores, since some of them mostly wait.
test: maintainer
	@cd build && ctest --parallel $$(($(CORES) + 2)) --output-on-failure --no-tests=error
endif

lint:
	@test -d build/web-parts/clang || $(MAKE) -s web
	@$(MAKE) -s -k -j $(CORES) -C build lint

bench:
	@cmake --build build --parallel $(CORES) --target benchmarks >build/log
	@status=0; for program in build/benchmarks/$(or $(ONLY),*); do \
	    $$program || status=1; echo; done; exit $$status

pictures:
	@cmake --build build --parallel $(CORES) --target pictures >build/log && build/pictures

package: build/stamp
	@cd build && LC_ALL=C.UTF-8 cpack $(if $(SOLUTIONS),-P inarow-students \
	    -D CPACK_PACKAGE_FILE_NAME=inarow-students -D CPACK_DEBIAN_PACKAGE_CONFLICTS=inarow)
	@echo "The packages are in build/packages. Their solutions: $${SOLUTIONS:-ALL, so keep them from the students}."

translation: build/stamp
	@sh tools/make/translation.sh "$$NAME"

docs: build/stamp
	@sh tools/make/site.sh docs "$$SOLUTIONS"

web serve: build/stamp
	@sh tools/make/site.sh $@ "$$SOLUTIONS"
