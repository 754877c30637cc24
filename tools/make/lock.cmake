# Lets one build run at a time. The shell has no lock that ends with a process that is killed.
file(LOCK build/lock TIMEOUT 0 RESULT_VARIABLE problem)
if(problem)
    message("Waiting for another build in this folder.")
    file(LOCK build/lock RESULT_VARIABLE problem)
endif()
execute_process(COMMAND sh tools/make/rebuild.sh "$ENV{INAROW_PART}" "$ENV{INAROW_COMMAND}")
