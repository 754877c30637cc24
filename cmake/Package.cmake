# The installed form: bin/inarow, and in share/inarow a fresh copy of the course. The tool writes
# that copy, so no student's work gets into a package.
install(TARGETS inarow RUNTIME DESTINATION bin)
# With SOLUTIONS set, as in make package SOLUTIONS=none, that copy is a handout.
install(CODE "
    set(copy \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/share/inarow\")
    set(command init \"\${copy}\")
    if(NOT \"\$ENV{SOLUTIONS}\" STREQUAL \"\")
        set(command handout --make-variables --out \"\${copy}\")
    endif()
    execute_process(COMMAND \"${PROJECT_BINARY_DIR}/inarow\" \${command}
        WORKING_DIRECTORY \"${PROJECT_SOURCE_DIR}\" RESULT_VARIABLE status OUTPUT_QUIET)
    file(REMOVE \"\${copy}.zip\" \"\${copy}-update.zip\" \"\${copy}-solutions.zip\")
    if(NOT status EQUAL 0)
        message(FATAL_ERROR \"The course could not be copied.\")
    endif()")
install(FILES LICENSE DESTINATION share/doc/inarow RENAME copyright)
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

function(list_debian_packages result)
    execute_process(COMMAND sh "${PROJECT_SOURCE_DIR}/tools/setup.sh" debian ${ARGN}
        OUTPUT_VARIABLE names OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(REGEX REPLACE "[ \n]+" ", " names "${names}")
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The inarow maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "C course that ends with four in a row on an Arduino Nano")
set(CPACK_PACKAGE_DESCRIPTION "inarow init DIR makes a course folder, and inarow grade grades a class.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
list_debian_packages(CPACK_DEBIAN_PACKAGE_DEPENDS student teacher sandbox)
list_debian_packages(CPACK_DEBIAN_PACKAGE_RECOMMENDS debug nano flash copies)
list_debian_packages(CPACK_DEBIAN_PACKAGE_SUGGESTS docs)
find_program(SHLIBDEPS dpkg-shlibdeps)
find_program(FILE_PROGRAM file)
if(SHLIBDEPS AND FILE_PROGRAM)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
