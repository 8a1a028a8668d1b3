# Voidhelm's own build, with its three libraries compiled from source so that they are linked in.
# make.py configures this once for each platform, with zig.cmake as the toolchain.
cmake_minimum_required(VERSION 3.21)
project(voidhelm-packages C)

set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
cmake_path(SET checkout NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

# __FILE__ would put the builder's own paths in the packages.
add_compile_options(-ffile-prefix-map=${checkout}=)

if(WIN32)
  # Jansson must print numbers as the rest does (cmake/Flags.cmake).
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
endif()

# Their own builds spend longer probing the compiler than compiling, and zlib's edits its sources.
function(add_dependency name folder)
  file(GLOB sources ${folder}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${folder})
  target_compile_options(${name} PRIVATE -w -ffile-prefix-map=${folder}=${name})
endfunction()

add_dependency(yaml ${LIBYAML_SOURCE}/src)
target_include_directories(yaml PUBLIC ${LIBYAML_SOURCE}/include)
# Only yaml_get_version() reads these, and Voidhelm does not call it.
target_compile_definitions(yaml PUBLIC YAML_DECLARE_STATIC PRIVATE YAML_VERSION_STRING=""
                           YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

add_dependency(jansson ${JANSSON_SOURCE}/src)
set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file(${JANSSON_SOURCE}/src/jansson_config.h.in jansson/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT jansson/jansson_private_config.h CONTENT "")
target_include_directories(jansson PUBLIC ${PROJECT_BINARY_DIR}/jansson)
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H HAVE_ATOMIC_BUILTINS
                           HAVE_SYS_TIME_H HAVE_GETTIMEOFDAY HAVE_GETPID)

add_dependency(zlib ${ZLIB_SOURCE})
target_compile_definitions(zlib PRIVATE HAVE_UNISTD_H)
if(APPLE)
  # Older releases take the system for classic Mac OS, and define fdopen away unless it is a macro.
  target_compile_definitions(zlib PRIVATE fdopen=fdopen)
endif()

set(VOIDHELM_PROGRAM ON CACHE BOOL "")
set(VOIDHELM_COMBINED ON CACHE BOOL "")
add_subdirectory(${checkout} checkout)

# zig is slow to start, and cannot optimise at link time for macOS. So the core and the simulator
# are compiled in their one-file form, and only their AVX2 kernels stay apart.
foreach(target voidhelm voidhelm-sim)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "_avx2[.]c$")
  set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endforeach()
target_sources(voidhelm PRIVATE ${DROP_IN}/voidhelm.c)
# Once the files are joined, one's local names shadow another's private ones.
set_source_files_properties(${DROP_IN}/voidhelm.c TARGET_DIRECTORY voidhelm
                            PROPERTIES COMPILE_OPTIONS -Wno-shadow)
# Where there are no kernels, the simulator's target still needs a source.
file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing;\n")
target_sources(voidhelm-sim PRIVATE ${PROJECT_BINARY_DIR}/empty.c)
