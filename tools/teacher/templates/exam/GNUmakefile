# [[The exam's commands. README.md explains them.]]
TASKS := $(patsubst examples/%.c,%,$(wildcard examples/$(LESSON)*.c examples/0$(LESSON)*.c))
FLAGS := -std=c11 -Wall -Wextra -Wshadow -Iinclude -Werror=return-type -Werror=int-conversion \
    -Werror=implicit-function-declaration -Werror=incompatible-pointer-types
.PHONY: check submit

check:
	@test -n "$(TASKS)" || { echo "[[There is no such task. They are the folders in lessons/.]]"; exit 2; }
	@mkdir -p build; status=0; for task in $(sort $(TASKS)); do \
	    printf '\n%s\n' "$$task"; \
	    name=$$(echo "$${task#*-}" | tr - _); \
	    $(CC) $(FLAGS) lessons/$$task/$$name.c examples/$$task.c examples/run/main.c given/$$task.a \
	        $$(pkg-config --cflags --libs check) -o build/$$task && build/$$task || status=1; \
	done; exit $$status

submit:
	@LC_ALL=C.UTF-8 cmake -E tar cf submission.zip --format=zip lessons
	@echo "[[Hand in submission.zip.]]"
