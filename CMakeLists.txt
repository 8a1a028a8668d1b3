cmake_minimum_required(VERSION 3.21)

# The header is the one place that states the version.
file(STRINGS include/voidhelm/base.h version_line REGEX "^#define VH_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(voidhelm VERSION ${version} DESCRIPTION "Ship AI for space games" LANGUAGES C)

include(CMakeDependentOption)
include(GNUInstallDirs)

# Inside a game's build the defaults give the static libraries that need only a C compiler.
option(VOIDHELM_PROGRAM "Build the voidhelm program (needs Jansson)" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(VOIDHELM_SCENARIO "Build the scenario reader (needs libyaml)" OFF
                       "NOT VOIDHELM_PROGRAM" ON)
option(VOIDHELM_EXAMPLES "Build the examples and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
if(VOIDHELM_PROGRAM)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CRITERION QUIET criterion)
endif()
cmake_dependent_option(VOIDHELM_TESTS "Build the tests (needs Criterion)" "${CRITERION_FOUND}"
                       "VOIDHELM_PROGRAM;VOIDHELM_EXAMPLES" OFF)
option(VOIDHELM_SHARED "Build shared libraries beside the static ones" ${PROJECT_IS_TOP_LEVEL})
option(VOIDHELM_INSTALL "Take part in cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(VOIDHELM_LTO "Optimise the programs at link time (GCC)" ${PROJECT_IS_TOP_LEVEL})
option(VOIDHELM_WERROR "Treat warnings as errors" OFF)
option(VOIDHELM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(VOIDHELM_FUZZ "Build the fuzzers (needs clang)" OFF)

include(cmake/Flags.cmake)
include(cmake/Targets.cmake)

file(GLOB core_sources CONFIGURE_DEPENDS src/*/*.c)
if(NOT core_sources) # ALLOWANCE
  file(WRITE ${PROJECT_BINARY_DIR}/empty.c "typedef int empty;\n")
  set(core_sources ${PROJECT_BINARY_DIR}/empty.c)
endif()
voidhelm_library(core SOURCES ${core_sources} LINKS ${VOIDHELM_LIBM})
target_include_directories(voidhelm PRIVATE src)

macro(add_folder folder) # ALLOWANCE
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endmacro()

add_folder(sim)
add_folder(trace)
if(VOIDHELM_SCENARIO)
  add_folder(scenario)
endif()
if(VOIDHELM_PROGRAM)
  add_folder(cli)
  add_folder(tools)
endif()
if(VOIDHELM_EXAMPLES)
  add_folder(examples)
  add_folder(benchmarks)
endif()
if(VOIDHELM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(VOIDHELM_FUZZ)
  add_folder(tests/fuzz)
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
