# Finds the libraries that the reader and the program use. The installed package includes this too.

# voidhelm_dependency(NAME HEADER file LIBRARIES name... TARGETS target... [DEFINE macro] [OPTIONAL])
#
# Makes the target voidhelm::NAME. It stands for the first of TARGETS that the project around
# Voidhelm already has, so that a game links one copy, and otherwise for an installed library.
function(voidhelm_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIONAL" "HEADER;DEFINE" "LIBRARIES;TARGETS")
  if(TARGET voidhelm::${name})
    return()
  endif()
  foreach(target IN LISTS arg_TARGETS)
    if(TARGET ${target})
      add_library(voidhelm::${name} INTERFACE IMPORTED GLOBAL)
      target_link_libraries(voidhelm::${name} INTERFACE ${target})
      # Some releases of Jansson and zlib do not pass their headers' folders on to their users.
      target_include_directories(voidhelm::${name} INTERFACE
                                 $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
      return()
    endif()
  endforeach()

  string(TOUPPER VOIDHELM_${name} prefix)
  find_path(${prefix}_INCLUDE_DIR ${arg_HEADER})
  find_library(${prefix}_LIBRARY NAMES ${arg_LIBRARIES})
  if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY)
    add_library(voidhelm::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(voidhelm::${name} INTERFACE ${${prefix}_LIBRARY})
    target_include_directories(voidhelm::${name} INTERFACE ${${prefix}_INCLUDE_DIR})
    target_compile_definitions(voidhelm::${name} INTERFACE ${arg_DEFINE})
  elseif(NOT arg_OPTIONAL)
    list(GET arg_TARGETS 0 usual)
    message(FATAL_ERROR "Voidhelm cannot find ${name} (${arg_HEADER} and its library). Install it, "
                        "add its prefix to CMAKE_PREFIX_PATH, or define the target `${usual}` "
                        "before you add Voidhelm.")
  endif()
endfunction()

# Without dllimport on its functions, yaml.h suits both a static library and a DLL.
function(voidhelm_find_libyaml)
  voidhelm_dependency(libyaml HEADER yaml.h LIBRARIES yaml TARGETS yaml yaml::yaml
                      DEFINE YAML_DECLARE_STATIC ${ARGN})
endfunction()

function(voidhelm_find_jansson)
  voidhelm_dependency(jansson HEADER jansson.h LIBRARIES jansson TARGETS jansson jansson::jansson)
endfunction()

function(voidhelm_find_zlib)
  voidhelm_dependency(zlib HEADER zlib.h LIBRARIES z zlib zlibstatic
                      TARGETS ZLIB::ZLIB zlibstatic zlib)
endfunction()
