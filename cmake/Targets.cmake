# voidhelm_library(NAME SOURCES file... [LINKS target...] [PRIVATE_LINKS target...]
#                  [TWINS file...])
#
# Makes the static library voidhelm-NAME (alias voidhelm::NAME) and, with VOIDHELM_SHARED, the
# shared voidhelm-NAME-shared (voidhelm::NAME-shared). The NAME `core` gives plain `voidhelm`.
# The static target compiles the sources for both, so set further compile options on that one.
# Name other Voidhelm libraries by their static targets; the shared one links their shared forms.
# TWINS are those of the sources that work in lanes, and are also compiled for AVX2 (common/lanes.h).
function(voidhelm_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;PRIVATE_LINKS;TWINS")
  set(target voidhelm-${name})
  if(name STREQUAL "core")
    set(target voidhelm)
    set(name voidhelm)
  endif()

  add_library(${target} STATIC ${arg_SOURCES})
  if(arg_TWINS)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/common)
    _voidhelm_add_twins(${target} ${arg_TWINS})
  endif()
  _voidhelm_publish(${target} ${name})
  target_link_libraries(${target} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(VOIDHELM_FAT_OBJECTS)
    target_compile_options(${target} PRIVATE -flto -ffat-lto-objects)
  endif()
  if(NOT VOIDHELM_SHARED)
    return()
  endif()

  set(shared ${target}-shared)
  if(WIN32)
    # A DLL's functions are marked for export as they are compiled, so it needs its own objects.
    add_library(${shared} SHARED ${arg_SOURCES})
    target_compile_definitions(${shared} PRIVATE VH_BUILDING_SHARED
                               $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    target_include_directories(${shared} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    set_target_properties(${shared} PROPERTIES ARCHIVE_OUTPUT_NAME ${shared})
  else()
    add_library(${shared} SHARED $<TARGET_OBJECTS:${target}>)
    add_dependencies(${shared} ${target})
  endif()
  _voidhelm_publish(${shared} ${name}-shared)
  foreach(links arg_LINKS arg_PRIVATE_LINKS)
    list(TRANSFORM ${links} APPEND -shared REGEX "^voidhelm")
  endforeach()
  target_link_libraries(${shared} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
  set_target_properties(${shared} PROPERTIES OUTPUT_NAME ${target} LINKER_LANGUAGE C
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                        INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
endfunction()

# Without link-time optimisation, since SSE code that is inlined among AVX code stalls Intel's cores.
function(_voidhelm_add_twins target)
  if(NOT VOIDHELM_AVX2 OR NOT VOIDHELM_CAN_CHOOSE_AVX2)
    return()
  endif()
  target_compile_definitions(${target} PRIVATE VH_HAS_AVX2_TWINS)
  foreach(source IN LISTS ARGN)
    get_filename_component(name ${source} NAME_WE)
    set(twin ${CMAKE_CURRENT_BINARY_DIR}/twins/${name}_avx2.c)
    file(CONFIGURE OUTPUT ${twin}
         CONTENT "#define VH_IS_AVX2_TWIN\n#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\"\n")
    set_source_files_properties(${twin} PROPERTIES COMPILE_OPTIONS "-mavx2;-fno-lto")
    target_sources(${target} PRIVATE ${twin})
  endforeach()
endfunction()

function(_voidhelm_publish target name)
  add_library(voidhelm::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_property(GLOBAL APPEND PROPERTY VOIDHELM_LIBRARIES ${target})
endfunction()

# Lets a program inline across the libraries that it links, where the build allows it.
function(voidhelm_optimise target)
  set_target_properties(${target} PROPERTIES VOIDHELM_OPTIMISED ON)
endfunction()
