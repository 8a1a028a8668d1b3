cmake_minimum_required(VERSION 3.21)

# The header is the one place that states the version.
file(STRINGS include/voidhelm/base.h version_line REGEX "^#define VH_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(voidhelm VERSION ${version} DESCRIPTION "Ship AI for space games" LANGUAGES C)

include(CMakeDependentOption)
include(GNUInstallDirs)

# Inside a game's build the defaults give the static libraries that need only a C compiler.
option(VOIDHELM_PROGRAM "Build the voidhelm program (needs Jansson and zlib)"
       ${PROJECT_IS_TOP_LEVEL})
option(VOIDHELM_VIEWER "Put the replay viewer in the program, if Node and npm are there" ON)
cmake_dependent_option(VOIDHELM_SCENARIO "Build the scenario reader (needs libyaml)" OFF
                       "NOT VOIDHELM_PROGRAM" ON)
option(VOIDHELM_EXAMPLES "Build the examples and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
if(VOIDHELM_PROGRAM)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CRITERION QUIET criterion)
endif()
cmake_dependent_option(VOIDHELM_TESTS "Build the tests (needs Criterion)" "${CRITERION_FOUND}"
                       "VOIDHELM_PROGRAM;VOIDHELM_EXAMPLES;VOIDHELM_VIEWER" OFF)
option(VOIDHELM_SHARED "Build shared libraries beside the static ones" ${PROJECT_IS_TOP_LEVEL})
option(VOIDHELM_INSTALL "Take part in cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(VOIDHELM_LTO "Optimise the programs at link time (GCC)" ${PROJECT_IS_TOP_LEVEL})
option(VOIDHELM_AVX2 "On x86-64, use AVX2 if the processor turns out to have it" ON)
option(VOIDHELM_WERROR "Treat warnings as errors" OFF)
option(VOIDHELM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(VOIDHELM_FUZZ "Build the fuzzers (needs clang)" OFF)

include(cmake/Flags.cmake)
include(cmake/Targets.cmake)

file(GLOB core_sources CONFIGURE_DEPENDS src/*/*.c)
voidhelm_library(core SOURCES ${core_sources} LINKS ${VOIDHELM_LIBM}
  TWINS src/api/delivery.c src/combat/contacts.c src/combat/duels.c src/helm/inertial.c
        src/helm/turn.c src/navigate/risk.c src/navigate/throng.c src/world/rows_find.c)
target_include_directories(voidhelm PRIVATE src)

add_subdirectory(sim)
add_subdirectory(trace)
if(VOIDHELM_SCENARIO)
  add_subdirectory(scenario)
endif()
if(VOIDHELM_TESTS)
  enable_testing()
endif()
if(VOIDHELM_PROGRAM)
  add_subdirectory(viewer)
  add_subdirectory(cli)
  add_subdirectory(tools)
endif()
if(VOIDHELM_EXAMPLES)
  add_subdirectory(examples)
  add_subdirectory(benchmarks)
endif()
if(VOIDHELM_TESTS)
  add_subdirectory(tests)
endif()
if(VOIDHELM_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

# What `make` builds, and all that is installed.
get_property(libraries GLOBAL PROPERTY VOIDHELM_LIBRARIES)
add_custom_target(voidhelm-product)
add_dependencies(voidhelm-product ${libraries})
if(VOIDHELM_PROGRAM)
  add_dependencies(voidhelm-product voidhelm-cli)
endif()
if(VOIDHELM_INSTALL)
  include(cmake/Install.cmake)
endif()
