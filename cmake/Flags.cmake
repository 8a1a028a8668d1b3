# Compiler flags for everything in this project. None of them reaches a game that links it.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)

# Every file starts with the guard against fused multiply-adds and fast math, so that none can lack
# it. Flags are not enough: clang-cl fuses under /fp:precise.
set(exact ${PROJECT_SOURCE_DIR}/src/core/base/exact.h)
add_compile_options("SHELL:$<IF:$<BOOL:${MSVC}>,/FI,-include> \"${exact}\"")

if(MSVC)
  add_compile_options(/fp:precise /utf-8 /W3 $<$<BOOL:${VOIDHELM_WERROR}>:/WX>)
else()
  set(VOIDHELM_LIBM m)
  # A fused multiply-add rounds differently, so contraction would make results depend on the
  # processor. The other two change no result, and let sqrt and comparisons be inlined.
  add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      $<$<BOOL:${VOIDHELM_WERROR}>:-Werror>)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
  # Whole-number constants are enums here, and C converts them to double exactly.
  add_compile_options(-Wno-enum-float-conversion)
endif()
if(MINGW)
  # Microsoft's printf rounds halves another way, and its older one lacks some of C99's formats.
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Packing two thirds of a vector into one register stalls on every store that is read back whole.
  # With -march=native the vectoriser also fuses, whatever -ffp-contract says.
  add_compile_options(-fno-semantic-interposition -fno-tree-vectorize)
endif()

# GCC for Windows does not align the stack for AVX.
if(VOIDHELM_AVX2 AND NOT MSVC AND NOT (WIN32 AND CMAKE_C_COMPILER_ID STREQUAL "GNU"))
  include(CheckCSourceCompiles)
  check_c_source_compiles("#include <cpuid.h>\nint main(void) { return __x86_64__ && bit_AVX2; }"
                          VOIDHELM_CAN_CHOOSE_AVX2)
endif()

if(VOIDHELM_SANITIZE OR VOIDHELM_FUZZ)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  # Line tables are all that a report needs, and full debugging data are slow to make.
  add_compile_options(${sanitizers} -fno-omit-frame-pointer -g1)
  add_link_options(${sanitizers})
endif()
if(VOIDHELM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  set(VOIDHELM_SHARED OFF)
endif()

# See _voidhelm_optimise_whole() in Targets.cmake.
set(VOIDHELM_USES_LTO OFF)
if(VOIDHELM_LTO AND NOT VOIDHELM_SANITIZE AND CMAKE_BUILD_TYPE MATCHES "^Rel"
   AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 10
   AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  set(VOIDHELM_USES_LTO ON)
endif()
