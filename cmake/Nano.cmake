# What needs the AVR packages. Without them the course builds all the same.
include(ExternalProject)

ExternalProject_Add(firmware_parts
    SOURCE_DIR "${PROJECT_SOURCE_DIR}/firmware" PREFIX firmware-parts INSTALL_COMMAND ""
    CMAKE_ARGS "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/avr-toolchain.cmake"
        "-DCMAKE_ARCHIVE_OUTPUT_DIRECTORY=${KIT}/nano"
    BUILD_ALWAYS ON)

add_folder_library(chip STATIC "${PROJECT_SOURCE_DIR}/tools/programs/chip")
target_link_libraries(chip PUBLIC base board PkgConfig::SIMAVR)

# These run student code, in the simulator, and so are programs of their own.
foreach(program case_runner simulator)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/programs/${program}/*.c")
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE chip PkgConfig::NCURSES)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${KIT}/nano")
endforeach()
target_sources(simulator PRIVATE tools/programs/display/display.c)
target_include_directories(simulator PRIVATE tools/programs/display)
add_part(nano part-checker firmware_parts case_runner simulator)

# The tool compiles these with a panel's options, and the sandbox shows it only the build folder.
foreach(file panel_options.c panel_options.h)
    configure_file("firmware/panel/${file}" "${KIT}/nano/panel/${file}" COPYONLY)
endforeach()
